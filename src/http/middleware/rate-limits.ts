/** Callers are told apart by their IP addresses, for the limits that one must not use up for all. */
import type { Request, RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit, type AugmentedRequest } from 'express-rate-limit';
import type { RetryService } from '../../app/retries/retry-service';
import { HOUR_MS, MINUTE_MS } from '../../util/durations';
import type { Logger } from '../../util/log';
import { Refusal } from '../../util/refusal';
import { plural } from '../../util/text';
import { requestKeyOf } from '../request-keys';

/** One household has a whole range of IPv6 addresses, so they count as one. Some proxies add the port, which does not. */
export function addressOf({ ip = '' }: Request): string {
  return ipKeyGenerator(ip.replace(/^(?:([\d.]+)|\[(.*)\]):\d+$/, '$1$2'));
}

/** A new tournament counts as a game. Its tables have an allowance of their own. */
const NEW_GAME_PATH = /^\/v1\/(tournaments|games(\/import|\/[^/]+\/(rematch|fork))?)\/?$/i;

interface Rate {
  readonly limit: number;
  readonly windowMs: number;
  /** Such as "send 5 requests a minute". */
  readonly wording: string;
  readonly counts: (request: Request) => Promise<boolean> | boolean;
}

function limitByAddress({ limit, windowMs, wording, counts }: Rate): RequestHandler {
  return rateLimit({
    windowMs,
    limit,
    keyGenerator: addressOf,
    skip: async (request) => !(await counts(request)),
    legacyHeaders: false,
    validate: false,
    handler(request, _response, next): void {
      const waitMs = Number((request as AugmentedRequest).rateLimit.resetTime) - Date.now();
      const retryAfterSeconds = Math.max(Math.ceil(waitMs / 1000), 1);
      const detail = `One address may ${wording}. Wait ${plural(retryAfterSeconds, 'second')}.`;
      next(new Refusal('rate-limited', detail, { retryAfterSeconds }));
    },
  });
}

export function limitRequests(limit: number): RequestHandler {
  const wording = `send ${plural(limit, 'request')} a minute`;
  // A health check that was refused would have the server restarted.
  return limitByAddress({ limit, windowMs: MINUTE_MS, wording, counts: ({ path }) => path !== '/healthz' });
}

/** A game's size is limited too, so this bounds how fast one address can fill the disk. */
export function limitNewGames(limit: number, retries: RetryService): RequestHandler {
  const counts = async (request: Request): Promise<boolean> => {
    if (request.method !== 'POST' || !NEW_GAME_PATH.test(request.path)) return false;
    // A key that has been used makes no second game, and its caller may still need the first one's token.
    const key = requestKeyOf(request);
    return !key || !(await retries.isUsed(key));
  };
  return limitByAddress({
    limit,
    windowMs: HOUR_MS,
    wording: `start or open ${plural(limit, 'game')} an hour`,
    counts,
  });
}

/** One request adds about as many bytes as a game can, so cards have an allowance of the same size. */
export function limitNewCards(limit: number): RequestHandler {
  const counts = ({ method, path }: Request): boolean => method === 'POST' && /^\/v1\/cards\/?$/i.test(path);
  return limitByAddress({ limit, windowMs: HOUR_MS, wording: `add cards ${plural(limit, 'time')} an hour`, counts });
}

export function warnOfUntrustedProxy({ warn }: Logger): RequestHandler {
  let hasWarned = false;
  return ({ headers }, _response, next) => {
    if (!hasWarned && headers['x-forwarded-for'] !== undefined) {
      hasWarned = true;
      warn('A request has X-Forwarded-For. Behind a proxy, set SCRABBLE_TRUST_PROXY, or all callers share its limits.');
    }
    next();
  };
}
