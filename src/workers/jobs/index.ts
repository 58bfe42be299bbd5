/** The work that runs off the main thread. A job only calls something below it. Inputs and results are plain data. */
import { findAnagrams } from '../../analysis/words';
import { searchWords } from '../../lexicon/search/search';
import { pairRound } from '../../pairing/pair-round';
import {
  analyseEndgameJob,
  analyseInferenceJob,
  analysePreEndgameJob,
  helpWithEndgameJob,
  rankMovesJob,
  simulateMovesJob,
  valueMovesJob,
} from './analysis-jobs';
import {
  chooseActionJob,
  playMatchJob,
  playMatchTurnJob,
  helpToChooseJob,
  warmUpEngineJob,
  warmUpLevelsJob,
} from './bot-jobs';
import { measureLossJob } from './card-jobs';
import { readFileJob } from './file-job';
import { reviewGameJob, reviewTurnJob } from './review-jobs';
import { sampleGainsJob, sampleMovesJob, sampleRackEquitiesJob } from './training-jobs';
import { buildWordMapJob, listWordsJob } from './word-jobs';

export const JOBS = {
  rankMoves: rankMovesJob,
  valueMoves: valueMovesJob,
  analyseEndgame: analyseEndgameJob,
  helpWithEndgame: helpWithEndgameJob,
  analysePreEndgame: analysePreEndgameJob,
  simulateMoves: simulateMovesJob,
  analyseInference: analyseInferenceJob,
  reviewGame: reviewGameJob,
  reviewTurn: reviewTurnJob,
  measureLoss: measureLossJob,
  chooseAction: chooseActionJob,
  helpToChoose: helpToChooseJob,
  warmUpEngine: warmUpEngineJob,
  warmUpLevels: warmUpLevelsJob,
  playMatch: playMatchJob,
  playMatchTurn: playMatchTurnJob,
  sampleRackEquities: sampleRackEquitiesJob,
  sampleGains: sampleGainsJob,
  sampleMoves: sampleMovesJob,
  readFile: readFileJob,
  findAnagrams,
  searchWords,
  listWords: listWordsJob,
  buildWordMap: buildWordMapJob,
  pairRound,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = ReturnType<(typeof JOBS)[Name]>;
