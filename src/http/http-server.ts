import { createServer, IncomingMessage, ServerResponse, type Server } from 'node:http';
import { response as plainResponse, type Express, type Request, type Response } from 'express';

/** An idle connection outlasts a proxy's usual minute, so the proxy never sends on one that is just being closed. */
const TIMEOUTS = { keepAliveTimeout: 65_000, headersTimeout: 20_000, requestTimeout: 120_000 };

/** Express's own hashes every answer for an ETag, though only a read can use one. */
function json(this: Response, body: unknown): Response {
  const { method } = this.req;
  if (method === 'GET' || method === 'HEAD') return plainResponse.json.call(this, body);
  if (!this.hasHeader('Content-Type')) this.setHeader('Content-Type', 'application/json; charset=utf-8');
  return this.end(JSON.stringify(body));
}

/**
 * Express changes the prototype of each request and response, after which V8 is slow at every use of them. Here they
 * are made with its prototypes in the first place.
 */
export function httpServerFor(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  Object.assign(app, {
    request: Object.setPrototypeOf(AppRequest.prototype, app.request) as Request,
    response: Object.setPrototypeOf(AppResponse.prototype, app.response) as Response,
  });
  app.response.json = json;
  return createServer(
    { ...TIMEOUTS, IncomingMessage: AppRequest, ServerResponse: AppResponse as typeof ServerResponse },
    app,
  );
}
