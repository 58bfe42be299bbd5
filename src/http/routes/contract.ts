/** Serves the committed contract, and Swagger UI on it. */
import { readFileSync } from 'node:fs';
import { Router, type NextFunction, type Request, type RequestHandler, type Response } from 'express';
import { serveFiles, setup, type SwaggerUiOptions } from 'swagger-ui-express';
import { packagePath } from '../../util/package-path';
import { Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { refuseAllButReads } from '../middleware/methods';
import { swaggerPolicy } from '../middleware/security-headers';
import { CONTRACT_PATH, readContract } from '../operations';
import { PREFIX_HEADER, publicPrefix } from '../public-path';

const MOVED = 301;
const tryItOutScript = readFileSync(packagePath('openapi', 'try-it-out.js'), 'utf8');

/** Defined in the browser by `try-it-out.js`. The functions in the options below are sent there as source text. */
declare const tryItOut: Record<'beforeRequest' | 'afterResponse' | 'resolveSubtree', (message: unknown) => unknown>;

const UI_OPTIONS: SwaggerUiOptions = {
  customSiteTitle: 'scrabble-server API',
  customCss: '.swagger-ui .topbar { display: none }',
  customJs: 'try-it-out.js',
  swaggerOptions: {
    url: '../openapi.json',
    validatorUrl: null,
    persistAuthorization: true,
    plugins: [(): object => ({ fn: { resolveSubtree: tryItOut.resolveSubtree } })],
    requestInterceptor: (request: unknown): unknown => tryItOut.beforeRequest(request),
    responseInterceptor: (response: unknown): unknown => tryItOut.afterResponse(response),
  },
};

/** Behind a proxy's path, the contract names that path as its server. */
function sendContract(request: Request, response: Response): void {
  const prefix = publicPrefix(request);
  response.vary(PREFIX_HEADER);
  if (prefix) response.json({ ...readContract(), servers: [{ url: prefix }] });
  else response.sendFile(CONTRACT_PATH, { dotfiles: 'allow' });
}

/** Express's own redirect would lead out of a proxy's path. */
function addSlash({ path, url }: Request, response: Response, next: NextFunction): void {
  if (path.endsWith('/')) next();
  else response.redirect(MOVED, `docs/${url.replace(/^[^?]*/, '')}`);
}

export function contractRoutes(): Router {
  return Router()
    .use(['/openapi.json', '/docs'], refuseAllButReads())
    .get('/openapi.json', sendContract)
    .get('/docs', addSlash)
    .get('/docs/try-it-out.js', (_request, response) => {
      response.type('js').send(tryItOutScript);
    })
    .use('/docs', swaggerPolicy(), serveFiles(undefined, UI_OPTIONS))
    .get('/docs', setup(undefined, UI_OPTIONS));
}

export function refuseUnknownRoute(): RequestHandler {
  return ({ path }) => {
    throw new Refusal('not-found', `There is nothing at ${quoted(path)}. /docs lists every route.`);
  };
}
