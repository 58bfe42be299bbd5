import type { Problem } from './api';

/** The server refused the request, which changed nothing. */
export class ApiError extends Error {
  override readonly name = 'ApiError';

  constructor(
    readonly problem: Problem,
    readonly retryAfterMs = 0,
  ) {
    super(problem.detail);
  }
}

/** No answer of the API's came, so an action may or may not have been carried out. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';
}

/** Whether the server refused with one of these codes or, if none is given, with any. */
export function isRefusal(error: unknown, ...codes: string[]): boolean {
  return error instanceof ApiError && (codes.length === 0 || codes.includes(error.problem.code));
}

/** The same request may well succeed later. */
export function isTemporary(error: unknown): boolean {
  if (isRefusal(error, 'request-in-progress')) return true;
  if (error instanceof ApiError) return error.problem.status === 429 || error.problem.status >= 500;
  return error instanceof ConnectionError;
}

export const SIGNED_OUT = "You are signed out: this device's token has been revoked, or the server does not know it.";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
