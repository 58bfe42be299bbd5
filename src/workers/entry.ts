/** What a worker thread runs. An error loses its class between threads, so each outcome crosses as plain data. */
import { Refusal, type RefusalCode, type RefusalDetails } from '../util/refusal';
import { JOBS, type JobName } from './jobs';

export interface JobMessage {
  readonly name: JobName;
  readonly input: unknown;
}

export type JobReply =
  | { readonly result: unknown }
  | { readonly refusal: readonly [RefusalCode, string, RefusalDetails] }
  | { readonly error: unknown };

export function runJob({ name, input }: JobMessage): JobReply {
  try {
    return { result: (JOBS[name] as (input: unknown) => unknown)(input) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: [error.code, error.message, error.details] } : { error };
  }
}
