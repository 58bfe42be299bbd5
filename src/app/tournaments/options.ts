import { z } from 'zod';
import { DAY_MS } from '../../util/durations';
import { wholeNumber } from '../../util/options';
import { MAX_ENTRANTS, MAX_ROUNDS } from '../limits';

const MIN_NO_SHOW_MS = 1000;
const MAX_NO_SHOW_MS = 30 * DAY_MS;
/** Wide enough for any real game, and narrow enough to catch a digit that was typed twice. */
const SCORE_RANGE = [-1000, 3000] as const;

export const SETTING_NUMBERS = z.object({
  rounds: wholeNumber(1, MAX_ROUNDS).optional(),
  noShowMs: wholeNumber(MIN_NO_SHOW_MS, MAX_NO_SHOW_MS).nullable().optional(),
});

export const SCORES_OPTION = z.array(wholeNumber(...SCORE_RANGE)).length(2, 'must be two scores, in the order of play');

export const REDO_OPTIONS = z.object({
  indexes: z
    .array(wholeNumber(0, MAX_ENTRANTS - 1))
    .max(MAX_ENTRANTS, `must list at most ${MAX_ENTRANTS} pairings`)
    .optional(),
  pairs: z
    .array(z.array(z.string()).min(1, 'must be two entrants, or one for a bye').max(2, 'must be at most two entrants'))
    .max(MAX_ENTRANTS, `must list at most ${MAX_ENTRANTS} pairs`)
    .optional(),
});
