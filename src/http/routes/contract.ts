/** Serves the committed contract, and Swagger UI on it. */
import { readFileSync } from 'node:fs';
import { Router, type RequestHandler } from 'express';
import { serveFiles, setup, type SwaggerUiOptions } from 'swagger-ui-express';
import { packagePath } from '../../util/package-path';
import { Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { swaggerPolicy } from '../middleware/security-headers';

const CONTRACT_PATH = packagePath('openapi', 'openapi.json');
const tryItOutScript = readFileSync(packagePath('openapi', 'try-it-out.js'), 'utf8');

/** Defined in the browser by `try-it-out.js`. The two interceptors below are sent there as source text. */
declare const tryItOut: Record<'beforeRequest' | 'afterResponse', (message: unknown) => unknown>;

const UI_OPTIONS: SwaggerUiOptions = {
  customSiteTitle: 'scrabble-server API',
  customCss: '.swagger-ui .topbar { display: none }',
  customJs: 'try-it-out.js',
  swaggerOptions: {
    url: '../openapi.json',
    validatorUrl: null,
    persistAuthorization: true,
    requestInterceptor: (request: unknown): unknown => tryItOut.beforeRequest(request),
    responseInterceptor: (response: unknown): unknown => tryItOut.afterResponse(response),
  },
};

export function contractRoutes(): Router {
  return Router()
    .get('/openapi.json', (_request, response) => {
      response.sendFile(CONTRACT_PATH, { dotfiles: 'allow' });
    })
    .get('/docs/try-it-out.js', (_request, response) => {
      response.type('js').send(tryItOutScript);
    })
    .use('/docs', swaggerPolicy(), serveFiles(undefined, UI_OPTIONS))
    .get('/docs', setup(undefined, UI_OPTIONS));
}

/** Refuses what no route took. Where only the method is wrong, as with curl and no `-X POST`, it says so. */
export function refuseUnknownRoute(): RequestHandler {
  const { paths } = JSON.parse(readFileSync(CONTRACT_PATH, 'utf8')) as { paths: Record<string, object> };
  const routes = Object.entries(paths).map(([template, operations]) => ({
    pattern: new RegExp(`^${template.replaceAll('.', '\\.').replace(/\{\w+\}/g, '[^/]+')}/?$`),
    methods: Object.keys(operations).map((method) => method.toUpperCase()),
  }));
  return ({ method, path }) => {
    const methods = routes.find(({ pattern }) => pattern.test(path))?.methods;
    if (methods) throw new Refusal('not-found', `This path takes ${methods.join(' or ')}, not ${method}.`);
    throw new Refusal('not-found', `There is nothing at ${quoted(path)}. /docs lists every route.`);
  };
}
