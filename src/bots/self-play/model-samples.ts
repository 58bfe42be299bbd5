/** What self-play gives the learned model to be fitted to. */
import { seededRandom, shuffled, type Random } from '../../core/random';
import { bestByEquity } from '../../engine/equity/equity';
import { phaseOf, PHASES, shortlist } from '../../engine/evaluation/evaluation';
import { FEATURE_COUNT, MoveDescriber, winByEquity } from '../../engine/evaluation/features';
import { FEATURE_UNIT, ROW_LENGTH, TARGET_UNIT, type MoveGroup } from '../../engine/evaluation/network-fit';
import type { GainSamples } from '../../engine/evaluation/win-curve-fit';
import type { Scenario } from '../../engine/scenario';
import { createRackSampler } from '../../engine/simulation/rack-sampler';
import { Rollout, stepOf } from '../../engine/simulation/rollout';
import { scenarioOf, type BotContext } from '../bot';
import { chooseAction } from '../levels';
import { playGame, type GameKeys, type SelfPlaySetup } from './play-game';

/** For each phase, its positions' rows one after another, and how many each position has. */
export type MoveSamples = readonly { readonly rows: Int16Array; readonly rowCounts: readonly number[] }[];

/** A position gives its few best moves by equity, and others from the shortlist at random. */
const LEADERS = 3;
const OTHERS = 6;
const BREADTH = 1.5;
const DEALS = 3;
const PLIES = 2;
/** A point counts for this much beside the chance of winning, so that a game that is all but decided still teaches. */
const WORTH_OF_A_POINT = 0.002;

/** Plays one `static` game for each of the keys, and notes what the mover of each turn went on to gain. */
export function sampleGains(selfPlay: SelfPlaySetup, games: GameKeys, context: BotContext): GainSamples {
  const samples = { bagCounts: [] as number[], gains: [] as number[] };
  for (const keys of games) {
    const leaveValues = [0, 0];
    const turns: { seat: number; lead: number }[] = [];
    const { seats } = playGame(selfPlay, keys, (botView) => {
      const { seat, view } = botView;
      const scenario = scenarioOf(botView);
      const best = bestByEquity(context.generator, scenario);
      if (!view.outPlayWaits) {
        const lead = scenario.score + leaveValues[seat] - scenario.opponents[0].score - leaveValues[1 - seat];
        turns.push({ seat, lead });
        samples.bagCounts.push(view.bagCount);
      }
      leaveValues[seat] = best && view.bagCount > 0 ? best.value - best.score : 0;
      return chooseAction('static', botView, context);
    });
    for (const { seat, lead } of turns) samples.gains.push(seats[seat].score - seats[1 - seat].score - lead);
  }
  return samples;
}

function toCell(value: number): number {
  return Math.min(Math.max(Math.round(value), -0x7fff), 0x7fff);
}

/** A move's target is how much better than its equity it does in rollouts, on the same deals as the others. */
function sampleGroup(scenario: Scenario, { generator, budget }: BotContext, random: Random): MoveGroup | undefined {
  const listed = shortlist(generator, scenario, budget, BREADTH);
  if (listed.length < 2) return undefined;
  const moves = [...listed.slice(0, LEADERS), ...shuffled(listed.slice(LEADERS), random).slice(0, OTHERS)];
  const group = new Int16Array(moves.length * ROW_LENGTH);
  const describer = new MoveDescriber(generator, scenario);
  const features = new Float32Array(FEATURE_COUNT);
  const steps = moves.map((move, row) => {
    describer.describe(move, features);
    features.forEach((feature, at) => (group[row * ROW_LENGTH + at] = toCell(feature / FEATURE_UNIT)));
    return stepOf(generator, move);
  });

  // With the bag empty there is only one deal, and the best spread is the best chance too.
  const isKnown = scenario.bagCount === 0;
  const deals = Array.from({ length: isKnown ? 1 : DEALS }, createRackSampler(scenario, random));
  const { slope } = winByEquity(generator, scenario, moves[0]);
  const rollout = new Rollout(generator, scenario, PLIES, budget);
  const gains = steps.map((step) => {
    const results = rollout.runAll(step, deals) ?? [];
    const points = results.map(({ win, equity }) =>
      isKnown ? equity : (win + WORTH_OF_A_POINT * equity) / (slope + WORTH_OF_A_POINT),
    );
    return points.reduce((sum, each) => sum + each, 0) / deals.length - step.move.value;
  });
  gains.forEach((gain, row) => (group[row * ROW_LENGTH + FEATURE_COUNT] = toCell((gain - gains[0]) / TARGET_UNIT)));
  return group;
}

/** Plays one `static` game for each of the keys, and tries several moves at each turn. */
export function sampleMoves(selfPlay: SelfPlaySetup, games: GameKeys, context: BotContext): MoveSamples {
  const groups = PHASES.map((): MoveGroup[] => []);
  for (const keys of games) {
    const random = seededRandom(...keys, 0);
    playGame(selfPlay, keys, (botView) => {
      const scenario = scenarioOf(botView);
      const group = botView.view.outPlayWaits ? undefined : sampleGroup(scenario, context, random);
      if (group) groups[phaseOf(scenario)].push(group);
      return chooseAction('static', botView, context);
    });
  }
  return groups.map((ofPhase) => {
    const rows = new Int16Array(ofPhase.reduce((sum, { length }) => sum + length, 0));
    let end = 0;
    for (const group of ofPhase) {
      rows.set(group, end);
      end += group.length;
    }
    return { rows, rowCounts: ofPhase.map(({ length }) => length / ROW_LENGTH) };
  });
}
