/** A request's `Idempotency-Key`, and what makes two requests the same. */
import type { Request } from 'express';
import { KEY_HEADER, RequestKey } from '../app/retries/request-key';
import type { KeyedRequest } from '../app/retries/retry-service';
import { callerOf } from './middleware/authentication';

export function requestKeyOf(request: Request): RequestKey | undefined {
  const header = request.get(KEY_HEADER);
  return header === undefined ? undefined : new RequestKey(callerOf(request), header);
}

/** The body counts as it was read, so white space in JSON and the boundary of a form make no difference. */
export function keyedRequestOf(request: Request): KeyedRequest | undefined {
  const key = requestKeyOf(request);
  if (!key) return undefined;
  const body: unknown = request.body ?? {};
  const fingerprint = key.fingerprint(request.originalUrl, Buffer.isBuffer(body) ? body : JSON.stringify(body));
  return { caller: callerOf(request), key, fingerprint };
}
