import { runBot } from '../../../src/app/moves/run-bot';
import { createSetup } from '../../../src/rules/setup';
import { withWordMapMemory } from '../../../src/lexicon/lexicon';
import { wordMapIn } from '../../../src/lexicon/word-map-layout';
import { SharedDeals } from '../../../src/engine/simulation/shared-deals';
import { WorkerPool } from '../../../src/workers/pool/pool';
import { WorkerThreads } from '../../../src/workers/pool/threads';
import { botViewFor } from '../../support/bots';
import { until } from '../../support/streams';
import { catalog, english, standard, Table, tileSet } from '../../support/table';

const warnings: string[] = [];
const warn = (message: string) => void warnings.push(message);
const anagrams = { lexicon: english, tiles: [16, 8], partial: false, limit: 5 };
const endless = {
  lexicon: english,
  setup: createSetup({ seatCount: 2, tileSet, grid: standard }),
  tiles: tileSet.tiles,
  levels: ['static', 'static'],
  timeMs: 1,
  seed: 1,
  first: 0,
  end: 1e6,
} as const;
const threadsOf = (pool: WorkerPool) => pool['threads']['piscina'].threads;

afterEach(() => warnings.splice(0));

test('workers that die, at work or idle, are replaced, and only the job in hand is refused', async () => {
  const pool = new WorkerPool(2, { warn });
  await pool.run('move', 'findAnagrams', anagrams);
  const doomed = pool.run('move', 'playMatch', endless).catch((error) => error);
  await until(() => pool.stats.jobsRunning === 1);
  await new Promise(setImmediate);
  const dead = threadsOf(pool);
  await Promise.all(dead.map((thread) => thread.terminate()));
  expect([await doomed, warnings]).toMatchObject([{ code: 'busy' }, [expect.stringMatching(/lost.*playMatch/)]]);
  const answers = await Promise.all([1, 2, 3].map(() => pool.run('move', 'findAnagrams', anagrams)));
  expect(answers).toEqual(Array(3).fill({ total: 1, words: ['QI'] }));
  expect(pool.stats).toEqual({ jobsRunning: 0, jobsWaiting: 0, workersLost: 1 });
  expect(threadsOf(pool).filter((thread) => !dead.includes(thread)).length).toBeGreaterThanOrEqual(2);
  await pool.close();
});

test('a background job that gave up its worker is run again', async () => {
  const pool = new WorkerPool(1, { warn });
  const ended: string[] = [];
  const run = jest.spyOn(pool['threads'], 'run');
  const oneGame = { ...endless, end: 1 };
  await Promise.all(
    (['background', 'move'] as const).map((priority) =>
      pool.run(priority, 'playMatch', oneGame).then(() => ended.push(priority)),
    ),
  );
  expect([ended, run.mock.calls.length]).toEqual([['move', 'background'], 3]);
  await pool.close();
});

test('a worker that sticks is ended and replaced', async () => {
  const threads = new WorkerThreads(1, warn);
  await expect(threads.run({ name: 'playMatch', input: endless }, 50)).rejects.toMatchObject({ code: 'busy' });
  expect([await threads.run({ name: 'findAnagrams', input: anagrams }), warnings]).toMatchObject([
    { total: 1 },
    [expect.stringMatching(/too long/)],
  ]);
  await threads.close();
});

test("a job's refusal keeps its details, and its fault is not taken for a lost worker", async () => {
  const threads = new WorkerThreads(1, warn);
  const input = { catalogContents: catalog.contents, file: Buffer.from('\nNo game') };
  await expect(threads.run({ name: 'readFile', input })).rejects.toMatchObject({
    code: 'invalid-file',
    details: { line: 2 },
  });
  await expect(threads.run({ name: 'readFile', input: {} })).rejects.toMatchObject({ name: 'TypeError' });
  expect(warnings).toEqual([]);
  await threads.close();
});

test('the word map that a worker builds is there for every thread, and warming up ends with the first job', async () => {
  const pool = new WorkerPool(2, { warn });
  const lexicon = withWordMapMemory(english);
  const { isBuilt } = wordMapIn(lexicon.wordMapMemory, lexicon.wordCount);
  expect(isBuilt[0]).toBe(0);
  pool.warmUp({ ...endless, lexicon });
  expect(await pool.run('move', 'findAnagrams', anagrams)).toEqual({ total: 1, words: ['QI'] });
  expect([isBuilt[0], pool['warmUpStopFlag'][0], warnings]).toEqual([1, 1, []]);
  await pool.close();
});

test('an idle worker plays deals for an expert that someone waits for, and for no other', async () => {
  const pool = new WorkerPool(2, { warn });
  // Openings that differ only in their squares keep a race going.
  const { state } = new Table({ racks: ['DEIOTUW', 'AEINRST'], bag: 'AEIOUDGLNRSTBCMP'.repeat(3) });
  const turn = { ...botViewFor(state), level: 'expert' } as const;
  const run = jest.spyOn(pool, 'run');
  await runBot(pool, 'unattended', turn, { time: { maxMs: 50, dueInMs: 60_000 } });
  expect(run.mock.calls.map(([, name]) => name)).toEqual(['chooseAction']);

  // The search is held back until the helper has added a deal, however slow the machine.
  run.mockImplementation(async (priority, name, input, options) => {
    const deals = new SharedDeals((input as { memory: SharedArrayBuffer }).memory);
    if (name === 'chooseAction') await until(() => deals.take().length > 0);
    return WorkerPool.prototype.run.call(pool, priority, name, input, options);
  });
  const { action } = await runBot(pool, 'move', turn, { time: { maxMs: 1000, dueInMs: 60_000 } });
  await until(() => pool.stats.jobsRunning === 0);
  expect([action.type, warnings]).toEqual(['play', []]);
  await pool.close();
});
