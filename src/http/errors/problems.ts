import { ValidateError } from '@tsoa/runtime';
import type { ErrorRequestHandler, Request } from 'express';
import type { Logger } from '../../util/log';
import { invalidField, invalidFields, Refusal } from '../../util/refusal';
import { REQUEST_ID_HEADER } from '../middleware/request-log';
import { publicPath } from '../public-path';
import type { Problem } from '../schemas/common';
import { detailFor } from './curl-advice';
import { ERROR_CODES, type ErrorCode } from './error-codes';
import { toFieldErrors } from './validation-errors';

const RETRY_AFTER_SECONDS = 1;
const UNAUTHORIZED = 401;
const PRECONDITION_FAILED = 412;
const RANGE_NOT_SATISFIABLE = 416;
/** Set for a file that was then refused. They do not describe the problem. */
const FILE_HEADERS = ['ETag', 'Last-Modified', 'Accept-Ranges'];

function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof ValidateError) return invalidFields(toFieldErrors(error.fields));
  // Express raises these for a path that it cannot decode, and for a file that is not as the request's headers demand.
  const { name, status } = (error ?? {}) as { name?: string; status?: number };
  if (name === 'URIError') return invalidField('path', 'has a "%" that begins no valid escape');
  if (status === RANGE_NOT_SATISFIABLE) return new Refusal('range-not-satisfiable', 'The Range lies outside the file.');
  if (status !== PRECONDITION_FAILED) return undefined;
  return new Refusal('precondition-failed', 'The file does not meet If-Match or If-Unmodified-Since.');
}

function problem(request: Request, code: ErrorCode, detail: string): Problem {
  const [status, title] = ERROR_CODES[code];
  return { type: publicPath(request, `/problems/${code}`), status, title, detail, code };
}

/** Answers every error as `application/problem+json`. One that is not a refusal is a fault, and is logged. */
export function problemHandler(log: Logger): ErrorRequestHandler {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Express knows an error handler by its four parameters.
  return (error: unknown, request, response, _next) => {
    const refusal = refusalFor(error);
    const requestId = response.get(REQUEST_ID_HEADER) ?? '';
    if (!refusal) log.error(error, requestId);
    if (response.headersSent) {
      response.destroy();
      return;
    }
    const { retryAfterSeconds = RETRY_AFTER_SECONDS, ...details } = refusal?.details ?? {};
    const body = refusal
      ? { ...problem(request, refusal.code, detailFor(refusal, request)), ...details }
      : problem(request, 'internal', `Something went wrong in the server. Its log has the cause, under ${requestId}.`);
    for (const name of FILE_HEADERS) response.removeHeader(name);
    response.locals.problemCode = body.code;
    if (body.status === UNAUTHORIZED) response.set('WWW-Authenticate', 'Bearer');
    if (body.code === 'busy' || body.code === 'rate-limited') response.set('Retry-After', String(retryAfterSeconds));
    response.status(body.status).type('application/problem+json').json(body);
  };
}
