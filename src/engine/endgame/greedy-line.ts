import { isStalemate } from '../../rules/ending';
import type { Budget } from '../budget';
import { setLeaveValues } from '../equity/equity';
import type { MoveGenerator, SearchPosition } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import type { HeldRack } from './held-rack';
import type { SearchResult } from './negamax';

/** The first side's move of the highest equity, on the board as it stands. */
export function greedyMove(
  generator: MoveGenerator,
  start: SearchPosition,
  [own, other]: readonly HeldRack[],
  budget: Budget,
): PackedMove {
  const { rack } = generator;
  generator.loadRack(own.whole.tilesOf(own.held));
  setLeaveValues(start.lexicon, start.setup, rack, 0, other.faceValue);
  const found = generator.best(0, -Infinity, budget) ?? generator.pass();
  return { ...found, used: own.whole.subsetOf(rack.tilesOf(found.used)) };
}

/** Both sides play by equity to the end. This lists no plays, so it is quick with any racks, when time has run out. */
export function greedyLine(
  generator: MoveGenerator,
  start: SearchPosition,
  [own, other]: readonly HeldRack[],
  passed: boolean,
  budget: Budget,
): SearchResult {
  const { board } = generator;
  const move = greedyMove(generator, start, [own, other], budget);
  const isPass = move.shape === NO_PLAY;
  if (move.used === own.held) return { spread: move.score + 2 * other.faceValue, isProven: false, line: [move] };
  if (isPass && passed) return { spread: other.faceValue - own.faceValue, isProven: false, line: [move] };
  const { mark } = board;
  board.play(move.shape, move.lettersLow, move.lettersHigh);
  own.held -= move.used;
  const reply = greedyLine(generator, start, [other, own], isPass || isStalemate(start.setup.rules, 1, 1), budget);
  own.held += move.used;
  board.undo(mark);
  return { spread: move.score - reply.spread, isProven: false, line: [move, ...reply.line] };
}
