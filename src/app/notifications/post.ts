/** The one request that the server makes of others. */
import { causeOf } from '../../util/system-error';
import { oneLine } from '../../util/text';
import type { Failure } from './channel';

const MAX_EXPLANATION_BYTES = 120;

export interface Answer {
  /** Undefined if there was no answer. */
  readonly status?: number;
  /** Undefined for a success. */
  readonly failure?: Failure;
}

/** `Retry-After` is a number of seconds, or a date. */
function retryDateOf(header: string | null, now: number): number | undefined {
  if (header === null) return undefined;
  const date = /^\d+$/.test(header) ? now + 1000 * Number(header) : Date.parse(header);
  return Number.isNaN(date) ? undefined : date;
}

/** Push services say there why they refuse a message. */
async function startOf(body: ReadableStream<Uint8Array> | null): Promise<string> {
  const chunk = await body
    ?.getReader()
    .read()
    .catch(() => undefined);
  return oneLine(new TextDecoder().decode(chunk?.value?.subarray(0, MAX_EXPLANATION_BYTES)));
}

/** `fetch` wraps the network's error, which for a host with several addresses is a list of them. */
function rootOf(error: unknown): unknown {
  const { cause = error } = error as Error;
  return cause instanceof AggregateError ? cause.errors[0] : cause;
}

/** It follows no redirect, which could lead anywhere, and reads no more than the start of an answer. */
export async function post(
  url: string,
  headers: Record<string, string>,
  body: string | Uint8Array,
  signal: AbortSignal,
  now: () => number,
): Promise<Answer> {
  const hangUp = new AbortController();
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'user-agent': 'scrabble-server', ...headers },
      body,
      redirect: 'manual',
      signal: AbortSignal.any([signal, hangUp.signal]),
    });
    const { status } = response;
    if (response.ok) return { status };
    const retryAt = retryDateOf(response.headers.get('retry-after'), now());
    const cause = `it answered ${status} ${await startOf(response.body)}`.trim();
    return { status, failure: { type: 'failed', cause, retryAt } };
  } catch (error) {
    const cause = signal.aborted ? 'it did not answer in time' : causeOf(rootOf(error));
    return { failure: { type: 'failed', cause } };
  } finally {
    hangUp.abort();
  }
}
