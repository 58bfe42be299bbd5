/** Fake time must not run ahead of the queries that its last timer began. */
import { setImmediate as nextTick } from 'node:timers/promises';
import { Client, Pool } from 'pg';
import { FakeTime } from '../support/fake-time';

const pending = new Set<Promise<unknown>>();

for (const [prototype, method] of [
  [Pool.prototype, 'connect'],
  [Pool.prototype, 'query'],
  [Client.prototype, 'query'],
] as const) {
  const original = prototype[method];
  prototype[method] = function (...args) {
    const result = original.apply(this, args);
    const done = result?.then?.(forget, forget);
    function forget() {
      pending.delete(done);
    }
    if (done) pending.add(done);
    return result;
  };
}

FakeTime.settle = async () => {
  do {
    await Promise.all(pending);
    await nextTick();
    await nextTick();
  } while (pending.size > 0);
};
