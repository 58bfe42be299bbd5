import { constants, gzipSync } from 'node:zlib';
import compression from 'compression';
import type { RequestHandler, Response } from 'express';
import { isRead, operationOf } from '../operations';

const PARTIAL_CONTENT = 206;

/**
 * The defaults take two to four times as long over a large file, to save about a tenth more. Brotli's default window
 * would also hold 4 MB for each slow reader.
 */
const EFFORT = {
  level: 3,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 2, [constants.BROTLI_PARAM_LGWIN]: 16 } },
};

/** The page's script and styles are small and fetched once, often by a phone, so they are worth a few milliseconds. */
const PAGE_EFFORT = {
  level: 6,
  brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 18 } },
};
const PAGE_FILES = /^\/[\w-]+\.(js|css)$/;

const MIN_BYTES = 1024;
/** Up to here, gzip takes well under a millisecond. */
const MAX_SYNC_BYTES = 32 * 1024;

function compressorFor(effort: typeof EFFORT): RequestHandler {
  return compression({
    ...effort,
    threshold: MIN_BYTES,
    // A range counts the bytes of the plain file.
    filter: (request, response) => response.statusCode !== PARTIAL_CONTENT && compression.filter(request, response),
  });
}

const compress = compressorFor(EFFORT);
const compressPage = compressorFor(PAGE_EFFORT);

/**
 * Compresses what is read. Even where it compresses nothing, the library slows an answer. It also drops the callback of a
 * write, by which a stream knows that it is being read.
 */
export function compressReads(): RequestHandler {
  return (request, response, next) => {
    response.vary('Accept-Encoding');
    if (isRead(request) && request.headers['accept-encoding'] && !operationOf(request)?.isStream)
      (PAGE_FILES.test(request.path) ? compressPage : compress)(request, response, next);
    else next();
  };
}

/** Ends an action's answer. For one of a move's size, the library's stream costs ten times what gzip itself does. */
export function endCompressed(response: Response, text: string): Response {
  const { req: request } = response;
  const length = Buffer.byteLength(text);
  response.setHeader('Content-Length', length);
  if (length < MIN_BYTES || !request.headers['accept-encoding']) return response.end(text);
  if (length > MAX_SYNC_BYTES || !request.acceptsEncodings('gzip')) {
    void compress(request, response, () => response.end(text));
    return response;
  }
  const packed = gzipSync(text, { level: EFFORT.level });
  return response.setHeader('Content-Encoding', 'gzip').setHeader('Content-Length', packed.length).end(packed);
}
