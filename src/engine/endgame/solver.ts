import { BLANK, countTiles, type Tile } from '../../core/tiles';
import { isStalemate } from '../../rules/ending';
import { memoized } from '../../util/memo';
import { isSpent, type Budget } from '../budget';
import { unpackMove, type Move, type MoveGenerator, type SearchPosition } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import { passesToEnd, unseenTiles, type Scenario } from '../scenario';
import { greedyLine } from './greedy-line';
import { FULL_EFFORT, Negamax, nextEffort, SETTLING_EFFORT, type SearchResult } from './negamax';
import type { SharedBounds } from './shared-bounds';

export interface Endgame extends SearchPosition {
  readonly opponentRack: readonly Tile[];
  /** How many passes in a row, from here, end the game. */
  readonly passesToEnd: number;
}

export interface EndgameSolution {
  /** What the mover gains on the opponent from here on, racks left over included. */
  readonly spread: number;
  readonly exact: boolean;
  /** Both sides' moves, to the end of the game. They come to `spread`. */
  readonly line: Move[];
}

/** The solver lists every play. A blank multiplies those as three more tiles do, and past this they are too many. */
const TILES_FOR_A_BLANK = 3;
const MAX_TILES_TO_SOLVE = 13;

/** Whether the solver is quick enough with this rack to be of use in a short time. */
export function canSolve(rack: readonly Tile[]): boolean {
  return rack.length + TILES_FOR_A_BLANK * countTiles(rack)[BLANK] <= MAX_TILES_TO_SOLVE;
}

export function canSolveEndgame({ rack, opponentRack }: Endgame): boolean {
  return canSolve(rack) && canSolve(opponentRack);
}

/** The scenario must have one opponent and an empty bag. */
export function endgameFrom(scenario: Scenario): Endgame {
  const opponentRack = [...scenario.opponents[0].known, ...unseenTiles(scenario)];
  return { ...scenario, opponentRack, passesToEnd: passesToEnd(scenario) };
}

/** Its tables are large, so it is made when it is first needed, and kept. */
export const negamaxOf = memoized((generator: MoveGenerator) => new Negamax(generator));

/** Gives a result of this effort, or the best that it had when time ran out. `passed` is as in `Negamax.run`. */
type Search = (side: number, passed: boolean) => SearchResult | undefined;

/** What the position comes to after `first`, or after the best move if there is none. */
function searchAfter(
  { position }: Negamax,
  endgame: Endgame,
  first: PackedMove | undefined,
  search: Search,
): SearchResult | undefined {
  if (!first) return search(0, endgame.passesToEnd === 1);
  const [own, other] = position.racks;
  const isPass = first.shape === NO_PLAY;
  const line = [first];
  if (first.used === own.held) return { spread: first.score + 2 * other.faceValue, isProven: true, line };
  if (isPass && endgame.passesToEnd === 1) return { spread: other.faceValue - own.faceValue, isProven: true, line };
  const passed = isPass ? endgame.passesToEnd === 2 : isStalemate(endgame.setup.rules, 1, 1);
  const reply = position.after(0, first, () => search(1, passed));
  return reply && { spread: first.score - reply.spread, isProven: reply.isProven, line: [first, ...reply.line] };
}

function solutionOf({ position }: Negamax, { setup }: Endgame, result: SearchResult): EndgameSolution {
  const { board, racks, lines } = position;
  const { mark } = board;
  const line = result.line.map((move, ply) => {
    const unpacked = unpackMove(setup, board, racks[ply % 2].whole, move);
    board.play(move.shape, move.lettersLow, move.lettersHigh);
    return unpacked;
  });
  board.undo(mark);
  return { spread: result.spread, exact: result.isProven && !lines.isIncomplete, line };
}

/** Solves the position, and what each of `moves` leads to. Those are taken on trust, so a phony may be among them. */
export function solveEndgameWith(
  generator: MoveGenerator,
  endgame: Endgame,
  moves: readonly Move[],
  budget: Budget,
  { shared, negamax = negamaxOf(generator) }: { shared?: SharedBounds; negamax?: Negamax } = {},
): EndgameSolution & { readonly candidates: EndgameSolution[] } {
  negamax.load(endgame);
  negamax.deal(endgame.rack, endgame.opponentRack);
  const firsts = [undefined, ...moves.map((move) => generator.pack(move))];
  const results: (SearchResult | undefined)[] = firsts.map(() => undefined);
  // All rise in effort together, so that values that are not proved can still be compared.
  for (let effort = 0; !isSpent(budget) && !results.every((each) => each?.isProven);) {
    const earlier = results.map((each) => each?.spread);
    negamax.shared = effort > SETTLING_EFFORT ? shared : undefined;
    const search: Search = (side, passed) => negamax.run(side, passed, effort, budget) ?? negamax.best;
    firsts.forEach((first, index) => {
      if (!results[index]?.isProven) results[index] = searchAfter(negamax, endgame, first, search) ?? results[index];
    });
    const isSettled = effort >= SETTLING_EFFORT && results.every((each, index) => each?.spread === earlier[index]);
    effort = isSettled ? FULL_EFFORT : nextEffort(effort);
  }
  const { racks } = negamax.position;
  const guess: Search = (side, passed) =>
    greedyLine(generator, endgame, [racks[side], racks[1 - side]], passed, budget);
  const [best, ...candidates] = firsts
    .flatMap((first, index) => results[index] ?? searchAfter(negamax, endgame, first, guess) ?? [])
    .map((result) => solutionOf(negamax, endgame, result));
  return { ...best, candidates };
}

export function solveEndgame(
  generator: MoveGenerator,
  endgame: Endgame,
  budget: Budget,
  shared?: SharedBounds,
): EndgameSolution {
  const { spread, exact, line } = solveEndgameWith(generator, endgame, [], budget, { shared });
  return { spread, exact, line };
}
