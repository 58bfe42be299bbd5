import { bestPlay, scenarioOf, type Bot } from '../bot';

/** Makes the top-scoring play. */
export const greedy: Bot = {
  choose(situation, { generator }) {
    const scenario = scenarioOf(situation);
    return bestPlay(generator.load(scenario), scenario);
  },
};
