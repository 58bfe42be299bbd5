/** The options of the analysis routes. */
import { z } from 'zod';
import { oneOf, wholeNumber } from '../../util/options';
import { SEED_OPTION } from '../games/options';
import { MAX_MOVE_OFFSET, MAX_NAMED_MOVES, MAX_RESULTS, MAX_SEARCH_MS } from '../limits';

const MAX_SAMPLES = 100_000;
/** As many digits as a CGP line takes. */
const MAX_SCORE = 999_999_999_999;

export const MOVE_LIST_OPTIONS = z.object({
  sort: oneOf(['score', 'equity']).default('score'),
  limit: wholeNumber(1, MAX_RESULTS).default(20).describe('How many moves to give.'),
  offset: wholeNumber(0, MAX_MOVE_OFFSET).default(0).describe('How many of the best moves to skip.'),
});

/** Only the count is checked here: the rules judge each move. */
export const NAMED_MOVES_OPTION = z
  .array(z.unknown())
  .max(MAX_NAMED_MOVES, `must list at most ${MAX_NAMED_MOVES} moves`);

export const SCORES_OPTION = z
  .array(wholeNumber(-MAX_SCORE, MAX_SCORE))
  .optional()
  .describe("The mover's first, and one for each seat.");

export const SIMULATION_OPTIONS = z.object({
  candidates: wholeNumber(1, 100).default(15).describe('How many of the moves of the highest equity are tried.'),
  plies: wholeNumber(1, 30)
    .default(2)
    .describe('How many turns are played after each candidate. Near the end, all of them are.'),
  samples: wholeNumber(1, MAX_SAMPLES).default(MAX_SAMPLES).describe('The most times that each candidate is tried.'),
  seed: SEED_OPTION.describe(
    'Fixes the racks that are drawn. The answer repeats exactly unless time runs out, which a low `samples` avoids.',
  ),
});

export const INFERENCE_OPTIONS = z.object({
  limit: wholeNumber(1, 1000).default(20).describe('How many of the likeliest leaves to give.'),
  seed: SEED_OPTION.describe('Fixes the leaves that are sampled. The answer repeats exactly unless time runs out.'),
});

const DEFAULT_SEARCH_MS = { endgame: 10_000, preEndgame: 10_000, simulation: 2000, inference: 2000 };

export type TimedSearch = keyof typeof DEFAULT_SEARCH_MS;

export function timeMsOption(search: TimedSearch, searchMs = MAX_SEARCH_MS): z.ZodDefault<z.ZodInt> {
  return wholeNumber(1, searchMs)
    .default(Math.min(DEFAULT_SEARCH_MS[search], searchMs))
    .describe("The time to take, any wait for a worker included. The server's limit `searchMs` lowers the maximum.");
}
