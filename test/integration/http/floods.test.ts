import { bodyOf, expectProblem, useServer } from '../../support/api';
import { sparsePosition } from '../../support/sparse-position.cjs';
import { until } from '../../support/streams';

const nobody = useServer({
  SCRABBLE_WORKERS: '2',
  SCRABBLE_MAX_QUEUED_SEARCHES: '3',
  SCRABBLE_MAX_SEARCH_MS: '600000',
});
/** It would outlast the test, unless it were stopped. */
const ENDLESS = { position: sparsePosition('AEINRST'), timeMs: 600_000, candidates: 100, plies: 30 };

async function untilJobs(running: number, waiting: number) {
  const gauges = new RegExp(`^scrabble_jobs_running ${running}$.*^scrabble_jobs_waiting ${waiting}$`, 'ms');
  await until(async () => gauges.test(bodyOf(await nobody.get('/metrics'))));
}

test("a flood that fills its queue is refused in place of another caller's search, and ends when it hangs up", async () => {
  const me = await nobody.create({ seed: 8 });
  const flooder = new AbortController();
  const request = { method: 'POST', body: JSON.stringify(ENDLESS), signal: flooder.signal };
  const statuses: number[] = [];
  const flood = Array.from({ length: 4 }, () =>
    fetch(`${nobody.url()}/v1/analysis/simulation`, request).then(({ status }) => statuses.push(status)),
  );
  await untilJobs(1, 3);
  expectProblem(await nobody.post('/v1/analysis/simulation', ENDLESS), 503, 'busy');
  expect((await me.read('/hints')).total).toBeGreaterThan(0);
  expect((await me.act('computer-move')).turns).toHaveLength(1);
  expect((await me.read('/review')).turns).toHaveLength(1);
  await until(() => statuses.length === 2);
  expect(statuses.sort()).toEqual([200, 503]);
  flooder.abort();
  await Promise.allSettled(flood);
  await untilJobs(0, 0);
});
