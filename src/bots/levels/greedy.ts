import { bestPlay, scenarioOf, type Bot } from '../bot';

/** Makes the top-scoring play. */
export const greedy: Bot = {
  choose(botView, { generator }) {
    const scenario = scenarioOf(botView);
    return bestPlay(generator.load(scenario), scenario);
  },
};
