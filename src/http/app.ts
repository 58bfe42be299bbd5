import type { AddressInfo } from 'node:net';
import cors from 'cors';
import express, { type Express } from 'express';
import type { Services } from '../app/services';
import type { Logger } from '../util/log';
import { problemHandler } from './errors/problems';
import { limitValidationErrors } from './errors/validation-limit';
import { refuseUnmatchableActions } from './game-tags';
import { RegisterRoutes } from './generated/routes';
import { Metrics } from './metrics';
import { identifyCaller } from './middleware/authentication';
import { compressReads } from './middleware/compression';
import { refuseWrongMethods } from './middleware/methods';
import { limitNewCards, limitNewGames, limitRequests, warnOfUntrustedProxy } from './middleware/rate-limits';
import { logRequests, REQUEST_ID_HEADER } from './middleware/request-log';
import { securityHeaders } from './middleware/security-headers';
import { nameUnknownParameters, UNKNOWN_PARAMETERS_HEADER } from './middleware/unknown-parameters';
import { contractRoutes, refuseUnknownRoute } from './routes/contract';
import { servePage } from './routes/page';
import { dropLostPeers } from './sse/lost-peers';

/** How the server meets the outside. */
export interface HttpOptions {
  readonly corsOrigins: '*' | string[];
  /** Express's `trust proxy`. */
  readonly trustProxy: boolean | number | string[];
}

const PREFLIGHT_CACHE_SECONDS = 7200;
const EXPOSED_HEADERS = [
  'Location',
  'Content-Disposition',
  'Retry-After',
  REQUEST_ID_HEADER,
  'ETag',
  'Allow',
  UNKNOWN_PARAMETERS_HEADER,
];

export function createApp(
  services: Services,
  { corsOrigins, trustProxy }: HttpOptions,
  listening: AddressInfo,
  log: Logger,
): Express {
  const { requestsPerMinute, gamesPerHour } = services.limits;
  const app = express();
  const metrics = new Metrics(() => services.stats());
  Object.assign(app.locals, { services, metrics, listening });
  app.disable('x-powered-by').set('trust proxy', trustProxy);
  app.use(logRequests(log, metrics));
  app.use(securityHeaders());
  app.use(cors({ origin: corsOrigins, exposedHeaders: EXPOSED_HEADERS, maxAge: PREFLIGHT_CACHE_SECONDS }));
  app.use(compressReads());
  app.use(nameUnknownParameters());
  if (trustProxy === false) app.use(warnOfUntrustedProxy(log));
  if (requestsPerMinute !== null) app.use(limitRequests(requestsPerMinute));
  app.use(identifyCaller(services.players));
  if (gamesPerHour !== null) app.use(limitNewGames(gamesPerHour, services.retries), limitNewCards(gamesPerHour));
  app.use(refuseWrongMethods());
  app.use(refuseUnmatchableActions());
  app.get(['/v1/games/:id/events', '/v1/players/me/events', '/v1/tournaments/:id/events'], dropLostPeers(log));
  limitValidationErrors();
  RegisterRoutes(app);
  app.use(contractRoutes());
  app.use(servePage());
  app.use(refuseUnknownRoute());
  app.use(problemHandler(log));
  return app;
}
