/** What a worker thread runs. An error loses its class between threads, so each outcome crosses as plain data. */
import { Refusal, type RefusalCode, type RefusalFacts } from '../util/refusal';
import * as jobs from './jobs';

export type JobName = keyof typeof jobs;

export interface Order {
  readonly name: JobName;
  readonly input: unknown;
}

export type Report =
  | { readonly result: unknown }
  | { readonly refusal: readonly [RefusalCode, string, RefusalFacts] }
  | { readonly fault: unknown };

export function runJob({ name, input }: Order): Report {
  try {
    return { result: (jobs[name] as (input: unknown) => unknown)(input) };
  } catch (error) {
    return error instanceof Refusal ? { refusal: [error.code, error.message, error.facts] } : { fault: error };
  }
}
