import { seededRandom } from '../../core/random';
import { createRackSampler } from '../../engine/simulation/rack-sampler';
import { simulate } from '../../engine/simulation/simulation';
import { isSpent } from '../../engine/budget';
import { scenarioOf, type BotContext } from '../bot';
import { chooseAction } from '../levels';
import { playGame, type SelfPlaySetup } from './play-game';

const EFFORT = { candidates: 6, plies: 2, minSamples: 16, maxSamples: 16 };

/**
 * Simulates each turn of a game, so that V8 has compiled the inner loops before a caller's search is timed. Once the
 * budget is spent, the game is passed out.
 */
export function warmUpEngine(selfPlay: SelfPlaySetup, context: BotContext): void {
  const { generator, budget } = context;
  const random = seededRandom(0);
  playGame(selfPlay, [0], (botView) => {
    if (isSpent(budget)) return { type: 'pass' };
    const scenario = scenarioOf(botView);
    simulate(generator, scenario, { ...EFFORT, deal: createRackSampler(scenario, random), budget });
    return chooseAction(isSpent(budget) ? 'static' : 'positional', botView, context);
  });
}
