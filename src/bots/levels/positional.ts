import { evaluateMoves, shortlist } from '../../engine/evaluation/evaluation';
import { PASS } from '../../engine/movegen/move-generator';
import { scenarioOf, type Bot } from '../bot';

/** Makes the move that a learned model values most, among the best by equity. It looks at no later turn. */
export const positional: Bot = {
  listsPlays: true,
  usesModel: true,
  choose(botView, { generator, budget }) {
    const scenario = scenarioOf(botView);
    const best = evaluateMoves(generator, scenario, shortlist(generator, scenario, budget)).at(0);
    return best ? generator.unpack(best.move) : PASS;
  },
};
