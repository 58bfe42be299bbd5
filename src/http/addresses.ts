/** Callers are told apart by their IP addresses, for the limits that one must not use up for all. */
import type { Request, RequestHandler } from 'express';
import { ipKeyGenerator, rateLimit, type AugmentedRequest } from 'express-rate-limit';
import type { Log } from '../core/log';
import { Refusal } from '../core/refusal';
import { plural } from '../core/text';

const MINUTE_MS = 60_000;

/** One household has a whole range of IPv6 addresses, so they count as one. Some proxies add the port, which does not. */
export function addressOf({ ip = '' }: Request): string {
  return ipKeyGenerator(ip.replace(/^(?:([\d.]+)|\[(.*)\]):\d+$/, '$1$2'));
}

export function limitRate(requestsPerMinute: number): RequestHandler {
  return rateLimit({
    windowMs: MINUTE_MS,
    limit: requestsPerMinute,
    keyGenerator: addressOf,
    // A health check that was refused would have the server restarted.
    skip: ({ path }) => path === '/healthz',
    legacyHeaders: false,
    validate: false,
    handler(request, _response, next): void {
      const waitMs = Number((request as AugmentedRequest).rateLimit.resetTime) - Date.now();
      const retryAfterSeconds = Math.max(Math.ceil(waitMs / 1000), 1);
      const limit = `One address may send ${plural(requestsPerMinute, 'request')} a minute.`;
      next(new Refusal('rate-limited', `${limit} Wait ${plural(retryAfterSeconds, 'second')}.`, { retryAfterSeconds }));
    },
  });
}

export function noticeUntrustedProxy({ warn }: Log): RequestHandler {
  let hasWarned = false;
  return ({ headers }, _response, next) => {
    if (!hasWarned && headers['x-forwarded-for'] !== undefined) {
      hasWarned = true;
      warn('A request has X-Forwarded-For. Behind a proxy, set SCRABBLE_TRUST_PROXY, or all callers share its limits.');
    }
    next();
  };
}
