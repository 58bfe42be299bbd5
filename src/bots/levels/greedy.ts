import { bestPlay, scenarioOf, type Bot } from '../bot';

/** Makes the top-scoring play. */
export const greedy: Bot = {
  choose(botView, context) {
    const scenario = scenarioOf(botView);
    context.generator.load(scenario);
    return bestPlay(context, scenario);
  },
};
