/** The work that runs off the main thread. Inputs and results are plain data; word graphs are shared, not copied. */
export { rankMoves, simulateMoves, solvePosition } from './analysis-jobs';
export { chooseAction, playMatch, practiseGames, prepareLevels } from './bot-jobs';
export { readFile } from './file-job';
export { reviewGame } from './review-job';
export { buildWordMap, findAnagrams, listWords } from './word-jobs';
