import type { z } from 'zod';
import { wholeNumber } from '../../util/options';
import { MAX_SEARCH_MS } from '../limits';

export const DEFAULT_TURN_MS = 1000;

export function turnMsOption(searchMs = MAX_SEARCH_MS): z.ZodDefault<z.ZodInt> {
  return wholeNumber(1, searchMs)
    .default(Math.min(DEFAULT_TURN_MS, searchMs))
    .describe("The most time to take over each turn. The server's limit `searchMs` lowers the maximum.");
}
