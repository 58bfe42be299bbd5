import { static as serveFolder, type RequestHandler } from 'express';
import { packagePath } from '../../util/package-path';

/** The browser's page. Its files keep their names, so a browser asks each time whether they have changed. */
export function servePage(): RequestHandler {
  return serveFolder(packagePath('dist', 'web'), {
    cacheControl: false,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
}
