import { setImmediate as settle } from 'node:timers/promises';
import { JobQueue, type Priority } from '../../../src/workers/pool/job-queue';
import { timeToSearch } from '../../../src/workers/time-limits';

function tasksOn(scheduler: JobQueue) {
  const started: string[] = [];
  const finishers = new Map<string, () => void>();
  const submit = (priority: Priority, name: string, isBrief = false) =>
    scheduler.run(
      priority,
      () => {
        started.push(name);
        return new Promise<void>((finish) => finishers.set(name, finish));
      },
      { isBrief },
    );
  const finish = async (name: string) => {
    finishers.get(name)!();
    await settle();
  };
  return { started, submit, finish };
}

test('analysis leaves one worker free, and waiting moves go first', async () => {
  const { started, submit, finish } = tasksOn(new JobQueue(2, 10));
  for (const name of ['analysis 1', 'analysis 2', 'move 1', 'move 2']) submit(name.split(' ')[0] as Priority, name);
  await settle();
  expect(started).toEqual(['analysis 1', 'move 1']);
  await finish('analysis 1');
  expect(started.slice(2)).toEqual(['move 2']);
  await finish('move 1');
  expect(started.slice(3)).toEqual(['analysis 2']);
});

test('a full queue of analyses is refused, and does not turn moves away', async () => {
  const { started, submit } = tasksOn(new JobQueue(2, 1));
  submit('analysis', 'running');
  submit('analysis', 'waiting');
  await expect(submit('analysis', 'one too many')).rejects.toMatchObject({ code: 'busy' });
  submit('move', 'move');
  await settle();
  expect(started).toEqual(['running', 'move']);
});

test('a task that fails gives its worker back', async () => {
  const scheduler = new JobQueue(2, 0);
  await expect(scheduler.run('analysis', () => Promise.reject(new Error('lost')))).rejects.toThrow('lost');
  await expect(scheduler.run('analysis', () => Promise.resolve('next'))).resolves.toBe('next');
});

test('a task that is given up leaves the queue, and never starts', async () => {
  const scheduler = new JobQueue(2, 1);
  const { started, submit, finish } = tasksOn(scheduler);
  const caller = new AbortController();
  submit('analysis', 'running');
  const givenUp = scheduler.run('analysis', async () => started.push('given up'), { signal: caller.signal });
  caller.abort();
  await expect(givenUp).rejects.toThrow(/caller/);
  submit('analysis', 'next');
  await finish('running');
  expect(started).toEqual(['running', 'next']);
});

test('a search gets less time the longer it has waited, and the more moves wait behind it', () => {
  const time = { maxMs: 1000, dueInMs: 8000 };
  expect([0, 7500, 9000].map((waitedMs) => timeToSearch('move', time, waitedMs, 0))).toEqual([1000, 500, 5]);
  expect(timeToSearch('move', time, 0, 99)).toBe(80);
  expect(timeToSearch('analysis', time, 9000, 0)).toBe(100);
});

test('a task that has waited as long as it may is refused, but one that has started is left alone', async () => {
  const scheduler = new JobQueue(2, 1);
  let finish!: (result: string) => void;
  const running = scheduler.run('analysis', () => new Promise((resolve) => (finish = resolve)), { maxWaitMs: 0 });
  await expect(scheduler.run('analysis', async () => 'late', { maxWaitMs: 1 })).rejects.toMatchObject({
    code: 'busy',
  });
  finish('done');
  expect(await running).toBe('done');
});

test('a quick move, or one on a short clock, goes ahead of those that think at leisure', async () => {
  const scheduler = new JobQueue(1, 10);
  const started: string[] = [];
  const dues = { running: 0, 'slow 1': 80_000, 'slow 2': 80_000, 'on a clock': 40_000, quick: undefined };
  await Promise.all(
    Object.entries(dues).map(([name, dueInMs]) => scheduler.run('move', async () => started.push(name), { dueInMs })),
  );
  expect(started).toEqual(['running', 'quick', 'on a clock', 'slow 1', 'slow 2']);
});

test('a brief analysis takes the spare worker, one at a time, and only when there is no other', async () => {
  const scheduler = new JobQueue(2, 10);
  const { started, submit, finish } = tasksOn(scheduler);
  for (const name of ['brief 1', 'long', 'brief 2', 'brief 3']) submit('analysis', name, name !== 'long');
  submit('move', 'move');
  await settle();
  expect(started).toEqual(['brief 1', 'brief 2', 'move']);
  await finish('brief 1');
  await finish('brief 2');
  expect(started.slice(3)).toEqual(['long', 'brief 3']);
});

test("unattended moves keep one worker from analysis, and none from a person's move", async () => {
  const { started, submit, finish } = tasksOn(new JobQueue(2, 10));
  for (const name of ['show 1', 'show 2', 'show 3', 'show 4']) submit('unattended', name);
  submit('analysis', 'analysis');
  await settle();
  await finish('show 1');
  submit('move', 'move');
  await finish('show 2');
  await finish('move');
  expect(started).toEqual(['show 1', 'show 2', 'analysis', 'move', 'show 3']);
});

test('waiting moves share out their time, and waiting analyses do not', async () => {
  const scheduler = new JobQueue(2, 10);
  const { submit } = tasksOn(scheduler);
  const priorities: Priority[] = ['move', 'unattended', 'analysis'];
  for (const name of ['running 1', 'running 2']) submit('move', name);
  for (const priority of priorities) for (const count of [1, 2, 3, 4]) submit(priority, `${priority} ${count}`);
  await settle();
  expect(priorities.map((priority) => scheduler.backlogOf(priority))).toEqual([2, 4, 0]);
});
