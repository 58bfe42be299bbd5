import { static as serveFolder, type RequestHandler } from 'express';
import { packagePath } from '../core/package-path';

/** Nothing from another host, no inline script, and no framing: a name that slipped through as markup could do nothing. */
const CONTENT_POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/** The browser's page. Its files keep their names, so a browser asks each time whether they have changed. */
export function servePage(): RequestHandler {
  return serveFolder(packagePath('dist', 'web'), {
    cacheControl: false,
    setHeaders: (response) => {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('Content-Security-Policy', CONTENT_POLICY);
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
}
