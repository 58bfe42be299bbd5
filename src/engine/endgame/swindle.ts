/** A swindle is a play in a lost endgame that wins if the opponent makes the obvious reply, the one of the highest equity. */
import { isStalemate } from '../../rules/ending';
import { isSpent, shareOf, type Budget } from '../budget';
import { setLeaveValues } from '../equity/equity';
import { unpackMove, type Move, type MoveGenerator } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import { greedyMove } from './greedy-line';
import { negamaxOf, solveEndgameWith, type Endgame, type EndgameSolution } from './solver';

const PLAYS_TRIED = 2000;
const SWINDLES_COMPARED = 8;
/** The rest of the time finds what each swindle costs. */
const SHARE_FOR_FINDING = 0.75;
/** A play must win at each of these efforts. The first is quick, and turns most away. */
const EFFORTS = [0, 5];
/** Spread counts in a tournament too, so no swindle gives up more than this against the best reply. */
const MAX_COST = 30;

/** Whether the mover gains more than `deficit` by `play`, the obvious reply, and the best moves from there on. */
function winsAfterObviousReply(
  generator: MoveGenerator,
  endgame: Endgame,
  play: PackedMove,
  deficit: number,
  budget: Budget,
): boolean {
  const negamax = negamaxOf(generator);
  const [own, other] = negamax.position.racks;
  if (play.used === own.held) return false;
  return negamax.position.after(0, play, () => {
    const reply = greedyMove(generator, endgame, [other, own], budget);
    const isPass = reply.shape === NO_PLAY;
    const onePassEndsGame = isStalemate(endgame.setup.rules, 1, 1);
    if (reply.used === other.held || (isPass && onePassEndsGame)) return false;
    const needed = deficit - play.score + reply.score;
    const winsAt = (effort: number): boolean =>
      (negamax.run(0, isPass || onePassEndsGame, effort, budget)?.spread ?? -Infinity) > needed;
    return negamax.position.after(1, reply, () => EFFORTS.every(winsAt));
  });
}

/** For a mover who is `deficit` behind and loses by `best`: the swindle that costs least, if it finds any in time. */
export function findSwindle(
  generator: MoveGenerator,
  endgame: Endgame,
  best: EndgameSolution,
  deficit: number,
  budget: Budget,
): Move | undefined {
  if (best.spread >= deficit || isSpent(budget)) return undefined;
  const negamax = negamaxOf(generator);
  negamax.load(endgame);
  negamax.deal(endgame.rack, endgame.opponentRack);
  const { board, racks } = negamax.position;
  const timeToFind = shareOf(budget, SHARE_FOR_FINDING);
  setLeaveValues(endgame.lexicon, endgame.setup, generator.rack, 0, racks[1].faceValue);
  const swindles: Move[] = [];
  for (const play of generator.playsInTime(PLAYS_TRIED, timeToFind)) {
    if (swindles.length === SWINDLES_COMPARED || isSpent(timeToFind)) break;
    if (!winsAfterObviousReply(generator, endgame, play, deficit, timeToFind)) continue;
    swindles.push(unpackMove(endgame.setup, board, racks[0].whole, play));
  }
  if (swindles.length === 0 || isSpent(budget)) return undefined;
  const again = solveEndgameWith(generator, endgame, swindles, budget);
  const { spread } = best.exact ? best : again;
  // A second search may show that the game is not lost after all.
  if (spread >= deficit) return undefined;
  const cheapest = again.candidates.reduce((top, each) => (each.spread > top.spread ? each : top));
  return spread - cheapest.spread <= MAX_COST ? cheapest.line[0] : undefined;
}
