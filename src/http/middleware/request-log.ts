import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import { withoutTokens } from '../../app/players/tokens';
import type { Logger } from '../../util/log';
import type { Metrics } from '../metrics';

export const REQUEST_ID_HEADER = 'X-Request-Id';

/** What nginx logs for a caller who hung up before any answer. */
const CALLER_GONE = 499;
const MAX_LOGGED_PATH = 200;

/** Gives each request an id, or keeps its proxy's. Once it is over, it is logged and counted. */
export function logRequests(log: Logger, metrics: Metrics): RequestHandler {
  return (request, response, next) => {
    const began = performance.now();
    const { method, ip: address } = request;
    // The log masks tokens too, but would not know one that had been cut short.
    const path = withoutTokens(request.path).slice(0, MAX_LOGGED_PATH);
    const given = request.get(REQUEST_ID_HEADER) ?? '';
    const requestId = /^[\w.:=-]{1,100}$/.test(given) ? given : randomUUID();
    response.setHeader(REQUEST_ID_HEADER, requestId).on('close', () => {
      const ms = Math.round(10 * (performance.now() - began)) / 10;
      const status = response.headersSent ? response.statusCode : CALLER_GONE;
      const code = response.locals.problemCode as string | undefined;
      log.request({ requestId, method, path, status, code, ms, address });
      metrics.countRequest(method, (request.route as { path: string } | undefined)?.path, status, ms);
    });
    next();
  };
}
