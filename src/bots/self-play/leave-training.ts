import { drawToFront, seededRandom } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { bestByEquity } from '../../engine/equity/equity';
import type { RackSamples } from '../../engine/equity/leave-fit';
import { unseenTiles } from '../../engine/scenario';
import { scenarioOf, type BotContext, type BotView } from '../bot';
import { chooseAction } from '../levels';
import { playGame, type SelfPlaySetup } from './play-game';

const RACKS_FOR_A_POSITION = 12;

/** Plays one `static` game for each of the keys, and tries racks drawn at random on each board along the way. */
export function sampleRackEquities(
  selfPlay: SelfPlaySetup,
  games: readonly (readonly number[])[],
  context: BotContext,
): RackSamples {
  const { rackSize } = selfPlay.setup;
  const racks: Tile[] = [];
  const equities: number[] = [];
  for (const keys of games) {
    const random = seededRandom(...keys, 0);
    const tryRacks = (botView: BotView): void => {
      const scenario = scenarioOf(botView);
      const pool = [...scenario.rack, ...unseenTiles(scenario)];
      for (let count = 0; count < RACKS_FOR_A_POSITION; count++) {
        drawToFront(pool, rackSize, random);
        const rack = pool.slice(0, rackSize).sort((a, b) => a - b);
        racks.push(...rack);
        equities.push(bestByEquity(context.generator, { ...scenario, rack })?.value ?? 0);
      }
    };
    playGame(selfPlay, keys, (botView) => {
      // A leave is never played on an empty board, and its value does not count once the bag is empty.
      if (botView.view.lastPlay && botView.view.bagCount > 0) tryRacks(botView);
      return chooseAction('static', botView, context);
    });
  }
  return { racks: Uint8Array.from(racks), equities: Float64Array.from(equities) };
}
