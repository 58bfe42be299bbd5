import type { BotContext } from '../../bots/bot';
import {
  canSolveEndgame,
  endgameFrom,
  solveEndgameWith,
  type Endgame,
  type EndgameSolution,
} from '../../engine/endgame/solver';
import { loadForEquity } from '../../engine/equity/equity';
import { PASS } from '../../engine/movegen/move-generator';
import { isSamePackedMove } from '../../engine/movegen/packed-move';
import { variantOf } from '../../rules/variants';
import { spellSolution } from '../endgame';
import { spellMove, type SpelledMove } from '../spelled-move';
import type { Choice } from './choices';
import { recommendable } from './facts';
import { verdictOf, winNoiseOf } from './mistakes';
import type { DeepVerdict, Verdict } from './review';

/** Each move's `equity` is its spread to the end of the game. */
interface SolvedTurn {
  readonly best: SpelledMove;
  /** It begins with `best`. Left out where that is the move that was made. */
  readonly line?: SpelledMove[];
  readonly made: SpelledMove;
  readonly exact: boolean;
  /** The move that was made may be proved although the best is not. */
  readonly isMadeExact: boolean;
}

/** So many other plays are solved in search of one that is as good as a slur. */
const PLAYS_TRIED_FOR_A_SLUR = 50;
/** A spread that is not proved may be this far out. */
const UNPROVED_POINTS = 5;

function endgameOf({ scenario, isRackKnown }: Choice): Endgame | undefined {
  const { setup, rack, opponents, bagCount } = scenario;
  if (!isRackKnown || bagCount > 0 || opponents.length !== 1 || !variantOf(setup).wordsCross) return undefined;
  const endgame = endgameFrom(scenario);
  return rack.length > 0 && endgame.opponentRack.length > 0 && canSolveEndgame(endgame) ? endgame : undefined;
}

function firstMoveOf(endgame: Endgame, { line, spread }: EndgameSolution): SpelledMove {
  return spellMove(endgame, line[0], spread);
}

function equalOfSlur(
  { scenario }: Choice,
  endgame: Endgame,
  slur: SpelledMove,
  context: BotContext,
): EndgameSolution | undefined {
  const { generator, budget } = context;
  const others = loadForEquity(generator, scenario)
    .playsInTime(PLAYS_TRIED_FOR_A_SLUR, budget)
    .map((play) => generator.unpack(play))
    .filter((play) => !spellMove(endgame, play, 0).offensive);
  const { candidates } = solveEndgameWith(generator, endgame, others, budget);
  return candidates.find(({ exact, spread }) => exact && spread === slur.equity);
}

function solveTurn(choice: Choice, context: BotContext): SolvedTurn | undefined {
  const { generator, budget } = context;
  const endgame = endgameOf(choice);
  if (!endgame) return undefined;
  // A record may hold an exchange that the empty bag did not allow.
  const move = choice.move.type === 'play' ? choice.move : PASS;
  const { candidates, ...solution } = solveEndgameWith(generator, endgame, [move], budget);
  const [best, made] = [solution, candidates[0]].map((each) => firstMoveOf(endgame, each));
  const isMadeExact = candidates[0].exact;
  const exact = solution.exact && isMadeExact;
  generator.load(endgame);
  // Two searches of one move need not agree before they are proved.
  const isSame = isSamePackedMove(generator.pack(move), generator.pack(solution.line[0]));
  if (!exact && (isSame || made.equity >= best.equity))
    return { best: recommendable(choice, made) ?? best, made, exact, isMadeExact };
  const equal = best.offensive && exact ? equalOfSlur(choice, endgame, best, context) : undefined;
  const { line } = spellSolution(endgame, equal ?? solution);
  return { best: line[0], line, made, exact, isMadeExact };
}

/** Undefined unless the turn is an endgame of two racks that the solver can take on. */
export function judgeByEndgame(choice: Choice, context: BotContext): Verdict | undefined {
  const solved = solveTurn(choice, context);
  if (!solved) return undefined;
  const { best, line, made, exact } = solved;
  // A phony that stood may beat every valid move.
  const equityLost = Math.max(best.equity - made.equity, 0);
  return { method: 'endgame', exact, best, equityLost, ...(equityLost > 0 && { line }) };
}

/** A tie is half a win, and a lead that is within the doubt is somewhere between. */
function chanceWith(finalLead: number, doubt: number): number {
  return Math.min(Math.max(0.5 + finalLead / (2 * doubt + 1), 0), 1);
}

/** The same, with what the move did to the result of the game. */
export function judgeDeeplyByEndgame(choice: Choice, context: BotContext): DeepVerdict | undefined {
  const solved = solveTurn(choice, context);
  if (!solved) return undefined;
  const { best, line, made, exact, isMadeExact } = solved;
  const { score, opponents } = choice.scenario;
  const doubt = exact ? 0 : UNPROVED_POINTS;
  const lead = score - opponents[0].score;
  const winProbability = chanceWith(lead + made.equity, isMadeExact ? 0 : doubt);
  const bestChance = chanceWith(lead + best.equity, doubt);
  const points = { size: best.equity - made.equity, noise: doubt };
  const verdict = verdictOf({
    made: exact ? null : recommendable(choice, made),
    rival: best,
    winProbability,
    win: { size: points.size > doubt ? bestChance - winProbability : 0, noise: exact ? 0 : winNoiseOf(0) },
    points,
  });
  return { method: 'endgame', exact, ...verdict, ...(verdict.equityLost !== 0 && { line }) };
}
