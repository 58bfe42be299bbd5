/** A review as a table for a terminal. */
import type { Review, SeatReview, TurnReview } from '../../analysis/review/quick-review';
import type { SpelledMove } from '../../analysis/spelled-move';
import { spellTiles, warningText } from '../../client/wording';
import { Alphabet } from '../../core/alphabet';
import type { GameRecord } from '../../formats/game-record';
import { spellRun } from '../../formats/notation';
import { knownRack, standingPlays, type GameState } from '../../rules/state/state';
import { plural, printable } from '../../util/text';

const BINGOS_NAMED = 3;
const HEADINGS = ['Turn', 'Player', 'Rack', 'Played', 'Best', 'Lost', ''];
const RIGHT_ALIGNED = ['Turn', 'Lost'];

export function seatNames({ seats }: GameRecord): string[] {
  return seats.map(({ name }, seat) => name ?? `Player ${seat + 1}`);
}

function moveText({ type, at = '', word = '', score, exchanged = [] }: SpelledMove): string {
  if (type === 'play') return `${at} ${word} ${score}`;
  return type === 'pass' ? type : `exchange ${spellTiles(exchanged)}`;
}

export function playedText(state: GameState, number: number): string {
  const { setup, turns } = state;
  const { event } = turns[number - 1];
  if (event.type === 'exchange') {
    return `exchange ${event.recorded?.countOnly ? event.returned.length : Alphabet.of(setup.tileSet).spell(event.returned)}`;
  }
  if (event.type !== 'play') return event.type;
  const { at, word } = spellRun(setup, event.words[0]);
  return `${at} ${word} ${standingPlays(state).includes(turns[number - 1]) ? event.score : 'withdrawn'}`;
}

function remarksOn({ invalidWords, missedBingos }: TurnReview): string {
  const bingos = missedBingos.map(({ word }) => word);
  const named = [...bingos.slice(0, BINGOS_NAMED), ...(bingos.length > BINGOS_NAMED ? ['and more'] : [])];
  return [
    ...(invalidWords.length > 0 ? [`invalid: ${invalidWords.join(', ')}`] : []),
    ...(named.length > 0 ? [`missed: ${named.join(', ')}`] : []),
  ].join('; ');
}

function rowOf(record: GameRecord, turn: TurnReview): string[] {
  const { state } = record;
  const { number, seat, best, equityLost } = turn;
  const rack = Alphabet.of(state.setup.tileSet).spell(knownRack(state.turns[number - 1]));
  const judged = best
    ? [equityLost === 0 && turn.invalidWords.length === 0 ? '' : moveText(best), equityLost?.toFixed(1) ?? '']
    : ['(rack unknown)', ''];
  return [String(number), seatNames(record)[seat], rack, playedText(state, number), ...judged, remarksOn(turn)];
}

function tableLines(rows: readonly string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const padded = (cell: string, column: number): string =>
    RIGHT_ALIGNED.includes(HEADINGS[column]) ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

function totalsLine(name: string, { turnsJudged, equityLost, bingosMissed, phonies }: SeatReview): string {
  const invalid = `made ${plural(phonies, 'invalid play')}`;
  if (turnsJudged === 0) return `${name} has no turn with a known rack, and ${invalid}.`;
  const lost = `lost ${equityLost.toFixed(1)} in ${plural(turnsJudged, 'turn')} with a known rack`;
  return `${name} ${lost}, missed ${plural(bingosMissed, 'bingo')} and ${invalid}.`;
}

export function reviewText(file: string, record: GameRecord, { turns, seats, lexicon, warnings }: Review): string {
  const names = seatNames(record);
  const scores = names.map((name, seat) => `${name} ${record.state.seats[seat].score}`).join(', ');
  const lines = [
    `${file}: ${scores}${record.state.result ? '' : ', unfinished'}. Word list: ${lexicon}.`,
    ...warnings.map(warningText),
    '',
    ...(turns.length > 0
      ? tableLines([HEADINGS, ...turns.map((turn) => rowOf(record, turn))])
      : ['It has no move to review.']),
    '',
    ...(turns.length > 0 ? seats.map((totals, seat) => totalsLine(names[seat], totals)) : []),
  ];
  return `${lines.map(printable).join('\n').trimEnd()}\n`;
}
