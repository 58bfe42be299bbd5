import type { Request, RequestHandler } from 'express';
import { requirePlayer, type Caller } from '../../app/players/player';
import type { PlayerService } from '../../app/players/player-service';
import { Refusal } from '../../util/refusal';

export function callerOf(request: Request): Caller {
  return request.res?.locals.caller as Caller;
}

/** Runs on every route of the API, so that an unknown token is never quietly taken for a spectator. */
export function identifyCaller(players: PlayerService): RequestHandler {
  return async (request, response, next) => {
    // Mounting this on a path would have Express take the URL apart twice more.
    const isApi = /^\/v1(\/|$)/i.test(request.path);
    const header = request.headers.authorization?.trim();
    // Answers differ by caller.
    if (isApi) response.setHeader('Cache-Control', 'private, no-cache');
    if (isApi && header) {
      const token = /^Bearer\s+(\S+)$/i.exec(header)?.[1];
      if (!token) throw new Refusal('unauthorized', 'The Authorization header must read "Bearer TOKEN".');
      response.locals.caller = await players.authenticate(token);
    }
    next();
  };
}

/** What tsoa calls for `@Security('bearer')`. The scope `optional` admits spectators. */
export function expressAuthentication(request: Request, _scheme: string, scopes?: string[]): Promise<Caller> {
  const caller = callerOf(request);
  return new Promise((resolve) => {
    resolve(scopes?.includes('optional') ? caller : requirePlayer(caller));
  });
}
