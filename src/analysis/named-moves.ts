/** The moves that a caller names, judged by the rules as a turn in that position would be. */
import { Alphabet } from '../core/alphabet';
import { seededRandom } from '../core/random';
import { BLANK, commonTiles, subtractTiles, type Tile } from '../core/tiles';
import { PASS, type Move, type SearchPosition } from '../engine/movegen/move-generator';
import { unseenTiles, type Scenario } from '../engine/scenario';
import type { Warning } from '../formats/game-record';
import { unknownWordWarnings } from '../formats/lexicon-checks';
import { parseTiles, readPlay, type TileInput, type TypedTiles } from '../formats/notation';
import { wordJudgeFor } from '../lexicon/lexicon';
import { applyAction, type Action } from '../rules/moves/actions';
import { locatePlay } from '../rules/moves/placement';
import { unknownWords } from '../rules/moves/play';
import { scorePlay } from '../rules/moves/scoring';
import { initialState, type GameState } from '../rules/state/state';
import { attempt, invalidField, invalidFields, isRefusal, Refusal } from '../util/refusal';

/** `at` and `word` for a play, `tiles` for an exchange, or nothing for a pass. */
export interface NamedMove {
  readonly at?: string;
  readonly word?: string;
  readonly tiles?: TypedTiles;
  /** A play as its tiles, instead of `at` and `word`. */
  readonly placed?: readonly TileInput[];
}

/** A game in which the mover holds `rack`. No judgement depends on which tiles the bag and the other racks hold. */
function stateOf(scenario: Scenario, rack: readonly Tile[]): GameState {
  const { setup, board, bagCount } = scenario;
  // A forfeit is no move to value, so its cause is refused instead.
  const invalidWord = setup.rules.invalidWord === 'forfeit' ? 'reject' : setup.rules.invalidWord;
  const state = initialState({ ...setup, rules: { ...setup.rules, invalidWord } });
  const seats = state.seats.map((seat) => ({ ...seat, rack }));
  return { ...state, status: 'active', board, seats, bag: unseenTiles(scenario).slice(0, bagCount) };
}

function readAction(state: GameState, { at, word, tiles, placed }: NamedMove): Action {
  if (placed && (at ?? word ?? tiles) !== undefined)
    throw invalidField('placed', 'cannot be given together with "at", "word" or "tiles"');
  if (placed) return { type: 'play', request: readPlay(state, 0, { tiles: placed }) };
  const isPlay = (at ?? word) !== undefined;
  if (tiles === undefined)
    return isPlay ? { type: 'play', request: readPlay(state, 0, { at, word }) } : { type: 'pass' };
  if (isPlay) throw invalidField('tiles', 'is for an exchange, and cannot be given together with "at" or "word"');
  return { type: 'exchange', tiles: parseTiles('tiles', state.setup.tileSet, tiles) };
}

function judge({ lexicon }: Scenario, state: GameState, action: Action): Move {
  const context = { isWord: wordJudgeFor(lexicon, state.setup.tileSet), random: seededRandom() };
  const [event] = applyAction(state, 0, action, context).events;
  if (event.type === 'play') {
    return { type: 'play', score: event.score, placements: event.placements, direction: event.words[0].direction };
  }
  return event.type === 'exchange'
    ? { type: 'exchange', score: 0, tiles: event.returned.toSorted((a, b) => a - b) }
    : PASS;
}

/** Runs `read`, and says that whatever it refuses lies in that field. */
export function within<Result>(field: string, read: () => Result): Result {
  const result = attempt(read);
  if (!(result instanceof Refusal)) return result;
  const { code, message, details } = result;
  if (details.errors)
    throw invalidFields(details.errors.map((error) => ({ ...error, field: `${field}.${error.field}` })));
  throw new Refusal(code, `${field}: ${message}`, details);
}

export function judgeMove(scenario: Scenario, move: NamedMove): Move {
  const state = stateOf(scenario, scenario.rack);
  return judge(scenario, state, readAction(state, move));
}

export function judgeMoves(scenario: Scenario, moves: readonly NamedMove[]): Move[] {
  return moves.map((move, index) => within(`moves.${index}`, () => judgeMove(scenario, move)));
}

function tilesAskedFor({ setup, board }: Scenario, action: Action): readonly Tile[] {
  if (action.type !== 'play') return action.type === 'exchange' ? action.tiles : [];
  return locatePlay(setup, board, action.request).wanted.map(({ letter, blank }) => (blank ? BLANK : letter));
}

/** For a rack of `rackCount` tiles that is known only in part. The rest may be any that are unseen. */
export function judgeMoveFromHiddenRack(scenario: Scenario, rackCount: number, named: NamedMove): Move {
  const { rack: known, setup } = scenario;
  const unseen = known.length < rackCount ? unseenTiles(scenario) : [];
  return within('move', () => {
    const action = readAction(stateOf(scenario, [...known, ...unseen]), named);
    const { missing } = subtractTiles(known, tilesAskedFor(scenario, action));
    const rack = [...known, ...commonTiles(missing, unseen)].slice(0, rackCount);
    const move = attempt(() => judge(scenario, stateOf(scenario, rack), action));
    if (!(move instanceof Refusal)) return move;
    if (unseen.length === 0 || !isRefusal(move, 'tiles-not-in-rack')) throw move;
    const lacking = Alphabet.of(setup.tileSet).spell(subtractTiles(unseen, missing).missing.slice(0, rackCount));
    const cause = lacking
      ? `The mover cannot have held ${lacking}: the board and the racks given leave too few.`
      : `The move and the known tiles need a rack of ${known.length + missing.length}, but the mover's holds ${rackCount}.`;
    throw new Refusal('tiles-not-in-rack', cause);
  });
}

/** Where the rules let a phony be played, it is valued as if it stood, and the caller should know. */
export function phonyWarnings({ lexicon, setup, board }: SearchPosition, moves: readonly Move[]): Warning[] {
  const words = moves.flatMap((move) => (move.type === 'play' ? scorePlay(setup, board, move).words : []));
  return unknownWordWarnings(lexicon, setup.tileSet, words);
}

export function phoniesOf({ lexicon, setup, board }: SearchPosition, move: Move): string[] {
  // A lone tile on a strip makes no claim to be a word.
  const words = move.type === 'play' ? scorePlay(setup, board, move).words.filter(({ tiles }) => tiles.length > 1) : [];
  return unknownWords(Alphabet.of(setup.tileSet), words, wordJudgeFor(lexicon, setup.tileSet));
}
