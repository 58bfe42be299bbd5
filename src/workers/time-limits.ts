import type { Budget } from '../engine/budget';
import type { Priority } from './pool/job-queue';

/** For a search against the clock: the most that it may take, and how soon it is due, its wait for a worker included. */
export interface TimeLimit {
  readonly maxMs: number;
  readonly dueInMs: number;
}

/** The time that a job may take. Its flag is shared with the main thread, which sets it to stop the job early. */
export interface TimeAllowance {
  readonly timeMs: number;
  readonly stopFlag?: Int32Array;
}

/** The pool adds this to a job's input, when the job starts. */
export interface Timed {
  readonly allowance?: TimeAllowance;
}

export const MIN_MOVE_MS = 5;

/** What a search gets even if it has waited its time away. */
const MIN_MS: Readonly<Record<Priority, number>> = {
  move: MIN_MOVE_MS,
  unattended: MIN_MOVE_MS,
  analysis: 100,
  background: 0,
};

/** A move shares what is left of its time with the moves behind it, which must be in time too. */
export function timeToSearch(priority: Priority, limit: TimeLimit, waitedMs: number, movesBehind: number): number {
  const shareMs = (limit.dueInMs - waitedMs) / (1 + movesBehind);
  return Math.min(limit.maxMs, Math.max(shareMs, MIN_MS[priority]));
}

/** The time counts from now. */
export function budgetFor({ timeMs, stopFlag }: TimeAllowance = { timeMs: Infinity }): Budget {
  const began = performance.now();
  return { spent: () => (stopFlag && Atomics.load(stopFlag, 0) !== 0 ? 1 : (performance.now() - began) / timeMs) };
}
