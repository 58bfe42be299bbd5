import type { RequestHandler } from 'express';
import helmet, { contentSecurityPolicy } from 'helmet';

/** Nothing from another host, no inline script, and no framing: a name that slipped through as markup could do nothing. */
const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

export function securityHeaders(): RequestHandler {
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    // Other sites show board.svg.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    // The operator's other hosts are not this server's to speak for.
    strictTransportSecurity: { includeSubDomains: false },
    xFrameOptions: { action: 'deny' },
    // These are for Flash, Internet Explorer and links that the page does not have, and every answer would carry them.
    xDnsPrefetchControl: false,
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
    xXssProtection: false,
  });
}

/** Swagger UI has inline styles, draws its icons from data, and shows a picture that it has fetched as a blob. */
export function swaggerPolicy(): RequestHandler {
  const allowances = { styleSrc: ["'self'", "'unsafe-inline'"], imgSrc: ["'self'", 'data:', 'blob:'] };
  return contentSecurityPolicy({ useDefaults: false, directives: { ...CONTENT_POLICY, ...allowances } });
}
