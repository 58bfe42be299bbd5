/** The numbers that requests about a game may give. Where a game lowers the maximum, the option is a function of it. */
import type { z } from 'zod';
import { MAX_RACK_SIZE, MAX_SEATS } from '../../core/limits';
import { wholeNumber } from '../../util/options';

const MAX_WRITTEN_SCORE = 9999;
const MAX_MINUTES_OVER = 99;

export const SEED_OPTION = wholeNumber(Number.MIN_SAFE_INTEGER).optional();

export const AFTER_OPTION = wholeNumber(0).default(0);

export function minSeatsOption(seatCount = MAX_SEATS): z.ZodDefault<z.ZodInt> {
  return wholeNumber(1, seatCount)
    .default(Math.min(2, seatCount))
    .describe('The seats that must be filled before the table starts.');
}

export function seatOption(seatCount = MAX_SEATS): z.ZodInt {
  return wholeNumber(0, seatCount - 1);
}

/** The turn after the last stands for the game as it is. */
export function turnOption(turnCount = Number.MAX_SAFE_INTEGER - 1): z.ZodInt {
  return wholeNumber(1, turnCount + 1);
}

export const WRITTEN_SCORE_OPTION = wholeNumber(0, MAX_WRITTEN_SCORE).optional();

export const EXCHANGE_COUNT_OPTION = wholeNumber(1, MAX_RACK_SIZE).optional();

export const MINUTES_OVER_OPTION = wholeNumber(0, MAX_MINUTES_OVER);
