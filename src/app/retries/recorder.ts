import type { Stores } from '../../store/database';

/**
 * Saves a request's key with its result. A command calls it last in the transaction of its change, so that both are
 * committed or neither. It throws if another request has taken the key, and that rolls the change back.
 */
export type Recorder<Result> = (stores: Stores, result: Result) => Promise<void>;

/** A recorder for an inner step, whose value `toResult` turns into the command's result. */
export function recordAs<Value, Result>(
  record: Recorder<Result> | undefined,
  toResult: (value: Value) => Result,
): Recorder<Value> | undefined {
  return record && ((stores, value): Promise<void> => record(stores, toResult(value)));
}
