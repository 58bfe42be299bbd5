/** A game in a player's words, for the page, the terminal and a bot's log alike. */
import { columnName } from '../core/coordinates';
import { plural, quoted } from '../util/text';
import type {
  Definition,
  FailedChallenge,
  Game,
  GameSummary,
  Level,
  Move,
  Result,
  Square,
  Turn,
  UnvaluedMove,
  Warning,
} from './api';
import { isHotSeat, isMyTurn, isRuledOn } from './seats';
import { isSingleRow, type BoardView } from './squares';

type AnyGame = Game | GameSummary;

const ENDINGS: Readonly<Partial<Record<Result['reason'], string>>> = {
  out: 'The last tile has been played.',
  'bag-empty': 'The bag is empty.',
  stalemate: 'Too many turns went by without a play.',
  'no-room': 'No word fits any more.',
  resignation: 'The game ended by resignation.',
  time: 'The game ended on time.',
  challenge: 'The game ended on a challenge.',
  forfeit: 'The game ended by forfeit.',
  adjudication: 'The director decided the result.',
};

export const PAUSED = 'The director has paused the game. No clock runs.';

const REASONS: Readonly<Partial<Record<NonNullable<Turn['reason']>, string>>> = {
  'invalid-words': 'lost the turn for an invalid word',
  'misses-start': 'lost the turn for missing the start square',
  'not-connected': 'lost the turn for a play that touches no tile',
  time: 'ran out of time',
  idle: 'took too long, and is out',
  challenge: 'lost a challenge, and is out',
};

export function nameOf({ seats }: AnyGame, seat: number): string {
  const { name, reserved, invite, invitesMe } = seats.at(seat) ?? {};
  return name ?? (reserved ? `Kept for ${invitesMe ? 'you' : (invite ?? 'a player')}` : 'Open seat');
}

export function playersOf({ seats }: AnyGame): string {
  return seats.flatMap(({ name }) => name ?? []).join(', ') || 'An empty table';
}

/** Such as `North, South ("Friday", rated)`. */
export function tableText(game: AnyGame, players = playersOf(game)): string {
  const notes = [game.title && quoted(game.title), game.rated && 'rated'].filter(Boolean);
  return notes.length > 0 ? `${players} (${notes.join(', ')})` : players;
}

export function roleOf({ seats, shared }: Game, seat: number, levelNames?: Readonly<Record<Level, string>>): string {
  const { level, bot, mine, out } = seats[seat];
  return [level && (levelNames?.[level] ?? level), bot && 'bot', mine && shared && 'you', out && 'out']
    .filter(Boolean)
    .join(', ');
}

/** For a game that has begun. */
export function whoseTurn(game: AnyGame): string {
  if (game.toMove === null) return 'Game over';
  if (game.paused) return 'Paused';
  return isMyTurn(game) && !isHotSeat(game) ? 'Your turn' : `${nameOf(game, game.toMove)} to move`;
}

export function squareName(game: BoardView, { row, col }: Square): string {
  return isSingleRow(game) ? String(col) : `${columnName(col)}${row + 1}`;
}

/** Where a play starts, as it would be typed. */
export function startSquareText(game: BoardView, { at = '', words = [] }: Turn | UnvaluedMove): string {
  return isSingleRow(game) && words.length > 0 ? squareName(game, words[0]) : at;
}

export function spellTiles(tiles: readonly string[]): string {
  return tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join('');
}

/** Without the brackets in which the API writes a tile of several letters. */
export function plainWord(word: string): string {
  return word.replace(/[[\]]/g, '');
}

/** Such as "noun", or "verb, from RUN". It is empty if the list says neither. */
export function definitionLabel({ partOfSpeech, base }: Definition): string {
  return [partOfSpeech, base && `from ${plainWord(base)}`].filter(Boolean).join(', ');
}

/** For reading rather than typing. Spaces keep a CH from reading as a C and an H. */
export function tilesText(tiles: readonly string[]): string {
  return tiles.join(tiles.some((tile) => tile.length > 1) ? ' ' : '');
}

export function signed(score: number): string {
  return score < 0 ? String(score) : `+${score}`;
}

export function clockText(ms: number): string {
  const seconds = Math.ceil(Math.abs(ms) / 1000);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? String(minutes) : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${ms < 0 ? '-' : ''}${head}:${twoDigits(seconds)}`;
}

/** Each word of a play with its score, and the bonus that makes up the rest. */
export function scoreParts({ words = [], bingo, score }: Turn | Move): string[] {
  const bonus = words.reduce((rest, word) => rest - word.score, score);
  return [
    ...words.map((word) => `${plainWord(word.word)} ${word.score}`),
    ...(bingo && bonus > 0 ? [`bingo ${bonus}`] : []),
  ];
}

/** As the terminal takes it. */
export function typedMoveText(game: BoardView, move: UnvaluedMove): string {
  if (move.type === 'play') return `${startSquareText(game, move)} ${move.word ?? ''} for ${move.score}`;
  return move.type === 'exchange' ? `exchange ${spellTiles(move.exchanged ?? [])}` : 'pass';
}

export function moveText(game: BoardView, move: UnvaluedMove): string {
  return move.type === 'exchange'
    ? `exchange ${tilesText(move.exchanged ?? [])}`
    : plainWord(typedMoveText(game, move));
}

/** It goes on from the seat's name. It never names a hidden tile, so it suits a screen that several seats share. */
export function actionText(game: Game, turn: Turn): string {
  const { type, score, reason, challenger, counted = [] } = turn;
  const word = plainWord(turn.word ?? 'the play');
  const by = challenger === undefined ? '' : ` by ${nameOf(game, challenger)}`;
  const deeds: Partial<Record<Turn['type'], string>> = {
    play: `played ${word} at ${startSquareText(game, turn)} for ${score}`,
    exchange: `exchanged ${plural(turn.exchangedCount ?? 0, 'tile')}`,
    pass: 'passed',
    forfeit: 'lost the turn',
    withdrawn: `had ${word} challenged off${by}`,
    'challenge-bonus': `gained ${score} for a failed challenge${by}`,
    'challenge-penalty': `lost ${-score} for a failed challenge`,
    'challenge-lost': 'lost a turn for a failed challenge',
    'end-rack': `${score > 0 ? 'gained' : 'lost'} ${Math.abs(score)} for unplayed tiles: ${tilesText(counted)}`,
    'time-penalty': `lost ${-score} for overtime`,
    resign: 'resigned',
  };
  return (reason && REASONS[reason]) ?? deeds[type] ?? type;
}

export function turnText(game: Game, turn: Turn): string {
  return `${nameOf(game, turn.seat)} ${actionText(game, turn)}.`;
}

export function wordsText(words: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(words.map(plainWord));
}

/** It goes on from the challenger's name. */
export function challengeText({ words }: FailedChallenge): string {
  return `challenged ${wordsText(words)}, and ${words.length > 1 ? 'they stand' : 'it stands'}`;
}

export function outcomeText(game: AnyGame): string {
  const winners = game.result?.winners ?? [];
  if (winners.length === 0) return 'Nobody won.';
  const { score } = game.seats[winners[0]];
  const names = winners.map((seat) => nameOf(game, seat)).join(' and ');
  // The scores did not decide it.
  if (isRuledOn(game)) return `${names} ${winners.length > 1 ? 'tied' : 'won'}.`;
  if (game.seats.length === 1) return `${names} finished with ${score}.`;
  return winners.length > 1 ? `${names} tied on ${score}.` : `${names} won with ${score}.`;
}

/** The API counts a seat that took too long over a move as having resigned, which only the turns tell apart. */
export function endingText({ result }: AnyGame, turns: readonly Turn[] = []): string {
  const isWalkAway =
    result?.reason === 'resignation' && turns.findLast(({ type }) => type === 'resign')?.reason === 'idle';
  if (isWalkAway) return 'The time for a move ran out.';
  return (result && ENDINGS[result.reason]) ?? 'The game is over.';
}

export function scoresText(game: AnyGame): string {
  return game.seats.map(({ score }, seat) => `${nameOf(game, seat)} ${score}`).join(', ');
}

/** Such as "North +162, South -162". It is empty until a rated game has finished. */
export function ratingChangesText(game: AnyGame): string {
  return game.seats
    .flatMap(({ ratingChange }, seat) =>
      ratingChange === undefined ? [] : `${nameOf(game, seat)} ${signed(Math.round(ratingChange))}`,
    )
    .join(', ');
}

export function warningText({ message, line, turn }: Warning): string {
  const place = line === undefined ? (turn === undefined ? '' : `, turn ${turn}`) : `, line ${line}`;
  return `Warning${place}: ${message}`;
}
