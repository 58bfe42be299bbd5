import { rankMoves, simulateMoves, solvePosition } from '../../analysis/positions';
import { reviewGame } from '../../analysis/review';
import { buildWordMap, findAnagrams, listWords } from '../../analysis/words';
import { chooseBotAction, playMatch, prepareLevels, sampleTrainingGames } from './bot-jobs';
import { readFile } from './file-job';

/** The work that runs off the main thread. Inputs and results are plain data; word graphs are shared, not copied. */
export { rankMoves, simulateMoves, solvePosition } from '../../analysis/positions';
export { chooseBotAction, playMatch, sampleTrainingGames, prepareLevels } from './bot-jobs';
export { readFile } from './file-job';
export { reviewGame } from '../../analysis/review';
export { buildWordMap, findAnagrams, listWords } from '../../analysis/words';
