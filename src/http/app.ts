import cors from 'cors';
import express, { type Express } from 'express';
import type { Services } from '../games/services';
import { identifyCaller } from './authentication';
import { contractRoutes, refuseUnknownRoute } from './contract';
import { RegisterRoutes } from './generated/routes';
import { servePage } from './page';
import { answerProblems } from './problems';

export interface AppOptions {
  readonly corsOrigins: '*' | string[];
  readonly reportFault: (error: unknown) => void;
}

const PREFLIGHT_CACHE_SECONDS = 7200;

export function createApp(services: Services, { corsOrigins, reportFault }: AppOptions): Express {
  const app = express();
  app.locals.services = services;
  app.disable('x-powered-by');
  app.use(
    cors({
      origin: corsOrigins,
      exposedHeaders: ['Location', 'Content-Disposition', 'Retry-After'],
      maxAge: PREFLIGHT_CACHE_SECONDS,
    }),
  );
  app.use('/v1', (_request, response, next) => {
    // Answers differ by caller and by the minute, and a name in one must never be sniffed as markup.
    response.set({ 'Cache-Control': 'private, no-cache', 'X-Content-Type-Options': 'nosniff' });
    next();
  });
  app.use('/v1', identifyCaller(services.players));
  RegisterRoutes(app);
  app.use(contractRoutes());
  app.use(servePage());
  app.use(refuseUnknownRoute());
  app.use(answerProblems(reportFault));
  return app;
}
