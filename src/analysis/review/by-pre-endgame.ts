import type { BotContext } from '../../bots/bot';
import { isSamePackedMove } from '../../engine/movegen/packed-move';
import { isPreEndgame, solvePreEndgame, type PreEndgameCandidate } from '../../engine/pre-endgame/solver';
import { spellMove, type SpelledMove } from '../spelled-move';
import { moveMade } from './by-equity';
import type { Choice } from './choices';
import { recommendable } from './facts';
import { verdictOf, winNoiseOf } from './mistakes';
import type { DeepVerdict } from './review';
import { roundedChance, roundedPoints } from './rounding';

/** A mean spread that is not proved may be this far out. */
const UNPROVED_POINTS = 15;

/** Undefined unless the turn is a pre-endgame. Each move's `equity` is its mean spread to the end of the game. */
export function judgeByPreEndgame(choice: Choice, { generator, budget }: BotContext): DeepVerdict | undefined {
  const { scenario } = choice;
  if (!isPreEndgame(scenario)) return undefined;
  const move = moveMade(generator, choice);
  const ranked = solvePreEndgame(generator, scenario, { moves: [move], budget });
  const spell = (each: PreEndgameCandidate): SpelledMove =>
    spellMove(scenario, each.move, roundedPoints(each.meanSpread));
  const packed = generator.pack(move);
  const made = ranked.find((each) => isSamePackedMove(generator.pack(each.move), packed));
  const others = ranked.filter((each) => each !== made);
  const first = others.at(0) ?? made;
  if (!made || !first) return undefined;
  const isLevel = ({ winProbability, meanSpread }: PreEndgameCandidate): boolean =>
    winProbability === first.winProbability && meanSpread === first.meanSpread;
  const rival = others.find((each) => isLevel(each) && !spell(each).offensive) ?? first;
  const exact = made.exact && rival.exact;
  // The leader's own standard error is 0, so the other's is that of their gap.
  const standardError = Math.max(made.standardError, first.standardError);
  const verdict = verdictOf({
    made: recommendable(choice, spell(made)),
    rival: spell(rival),
    winProbability: made.winProbability,
    win: {
      size: roundedChance(rival.winProbability - made.winProbability),
      noise: exact ? 0 : winNoiseOf(standardError),
    },
    points: { size: roundedPoints(rival.meanSpread - made.meanSpread), noise: exact ? 0 : UNPROVED_POINTS },
  });
  return { method: 'pre-endgame', exact, ...verdict };
}
