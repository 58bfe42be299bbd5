import { bestByEquity } from '../../engine/equity/equity';
import { PASS } from '../../engine/movegen/move-generator';
import { scenarioOf, type Bot } from '../bot';

/** Makes the play or exchange with the best score plus leave value. */
export const staticBot: Bot = {
  choose(botView, { generator, budget }) {
    const best = bestByEquity(generator, scenarioOf(botView), budget);
    return best ? generator.unpack(best) : PASS;
  },
};
