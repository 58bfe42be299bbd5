import { setImmediate as settle } from 'node:timers/promises';
import { JobQueue, type Priority, type Slot, type TaskOptions } from '../../../src/workers/pool/job-queue';
import { timeToSearch } from '../../../src/workers/time-limits';

const QUICK = { costMs: 1 };
const [ANN, BOB] = [{ sender: ['here', 'ann'] }, { sender: ['here', 'bob'] }];

/** Tasks are slow and timed unless they say otherwise, and each ends when the test says so, giving its own name. */
function queueOf(size: number, limit = 10) {
  const queue = new JobQueue(size, limit);
  const started: string[] = [];
  const slots: Record<string, Slot> = {};
  const outcomes: Record<string, string> = {};
  const finishers = new Map<string, () => void>();
  const submit = (priority: Priority, name: string, options: Partial<TaskOptions> = {}) => {
    const task = (slot: Slot) => {
      started.push(name);
      slots[name] = slot;
      return new Promise<string>((resolve) => finishers.set(name, () => resolve(name)));
    };
    return queue.run(priority, task, { costMs: 1000, isTimed: true, ...options }).then(
      (result) => (outcomes[name] = result),
      (error) => (outcomes[name] = error.message),
    );
  };
  const finish = async (name: string) => {
    finishers.get(name)!();
    await settle();
  };
  return { queue, started, slots, outcomes, submit, finish };
}

describe('lanes', () => {
  test('slow analyses leave a worker to slow moves, and both leave one to quick tasks', async () => {
    const { started, submit, finish } = queueOf(2);
    for (const name of ['analysis 1', 'analysis 2', 'move 1', 'move 2']) submit(name.split(' ')[0] as Priority, name);
    submit('analysis', 'hint', QUICK);
    submit('move', 'greedy', QUICK);
    expect(started).toEqual(['analysis 1', 'move 1', 'hint']);
    await finish('hint');
    expect(started.slice(3)).toEqual(['greedy']);
  });

  test('costly hints have a worker beside long searches, but not the quick one', () => {
    const { started, submit } = queueOf(2);
    submit('analysis', 'simulation');
    submit('move', 'expert');
    for (const name of ['hint 1', 'hint 2']) submit('analysis', name, { isTimed: false });
    submit('move', 'greedy', QUICK);
    expect(started).toEqual(['simulation', 'expert', 'hint 1', 'greedy']);
  });

  test('quick tasks leave a worker to slow ones', () => {
    const { started, submit } = queueOf(2);
    for (const name of ['quick 1', 'quick 2', 'quick 3']) submit('move', name, QUICK);
    submit('analysis', 'slow');
    expect(started).toEqual(['quick 1', 'quick 2', 'slow']);
  });

  test.each(['move', 'unattended'] as const)('a flood of the kind %s does not stop analysis', async (priority) => {
    const { started, submit, finish } = queueOf(2);
    for (const name of ['1', '2', '3', '4']) submit(priority, name);
    submit('analysis', 'analysis');
    await finish('1');
    await finish('2');
    expect(started).toEqual(['1', '2', 'analysis', '3']);
  });

  test("unattended moves keep no worker from a person's move", async () => {
    const { started, submit, finish } = queueOf(2);
    for (const name of ['1', '2', '3']) submit('unattended', name);
    submit('move', 'move');
    await finish('1');
    expect(started).toEqual(['1', '2', 'move']);
  });

  test('a task that fails gives its worker back', async () => {
    const queue = new JobQueue(2, 0);
    const slow = { costMs: 1000 };
    await expect(queue.run('analysis', () => Promise.reject(new Error('lost')), slow)).rejects.toThrow('lost');
    await expect(queue.run('analysis', () => Promise.resolve('next'), slow)).resolves.toBe('next');
  });
});

describe('the background', () => {
  test.each(['move', 'analysis'] as const)(
    'it is stopped only when a task of the kind %s lacks a worker',
    async (priority) => {
      const { started, slots, submit, finish } = queueOf(2, 1);
      for (const name of ['turn 1', 'turn 2', 'turn 3']) submit('background', name);
      submit('move', 'first');
      submit('move', 'greedy', QUICK);
      expect([started, slots['turn 1'].signal.aborted]).toEqual([['turn 1', 'first', 'greedy'], false]);
      submit(priority, 'second');
      expect(slots['turn 1'].signal.aborted).toBe(true);
      await finish('turn 1');
      expect(started.slice(3)).toEqual(['second']);
      await finish('first');
      await finish('second');
      await finish('turn 2');
      expect(started.slice(4)).toEqual(['turn 2', 'turn 3']);
    },
  );

  test('it has an only worker while no move wants it', async () => {
    const { started, slots, submit, finish } = queueOf(1);
    for (const name of ['turn 1', 'turn 2']) submit('background', name);
    for (const name of ['move 1', 'move 2']) submit('move', name);
    expect(slots['turn 1'].signal.aborted).toBe(true);
    for (const name of ['turn 1', 'move 1', 'move 2']) await finish(name);
    expect(started).toEqual(['turn 1', 'move 1', 'move 2', 'turn 2']);
  });

  test('neither unattended moves nor an analysis that must wait anyway stop it', async () => {
    const { started, slots, submit, finish } = queueOf(2);
    for (const name of ['1', '2', '3']) submit('unattended', name);
    submit('background', 'turn');
    await finish('1');
    await finish('2');
    await finish('3');
    for (const name of ['analysis 1', 'analysis 2']) submit('analysis', name);
    expect([started, slots.turn.signal.aborted]).toEqual([['1', '2', 'turn', '3', 'analysis 1'], false]);
  });
});

describe('waiting', () => {
  test('a full lane refuses the sender with the most in it, and leaves the other lanes alone', async () => {
    const { outcomes, submit } = queueOf(2, 2);
    for (const name of ['running', '1', '2', '3']) submit('analysis', name, ANN);
    submit('analysis', 'bob', BOB);
    for (const name of ['move 1', 'move 2']) submit('move', name, ANN);
    await settle();
    expect(outcomes).toEqual({ 2: expect.stringMatching(/Too many/), 3: expect.stringMatching(/Too many/) });
  });

  test("a crowd of tokens at a player's own address does not hold up their smaller tasks", async () => {
    const { started, submit, finish } = queueOf(1, 100);
    for (let count = 0; count < 50; count++)
      submit('analysis', `${count}`, { costMs: 16, sender: ['here', `${count}`] });
    submit('move', 'bob 1', { ...BOB, ...QUICK });
    submit('move', 'bob 2', { ...BOB, ...QUICK });
    let now = performance.now();
    const clock = jest.spyOn(performance, 'now').mockImplementation(() => now);
    for (let count = 0; count < 5; count++) {
      now += started[count].startsWith('bob') ? 30 : 50;
      await finish(started[count]);
    }
    clock.mockRestore();
    expect(started).toEqual(expect.arrayContaining(['bob 1', 'bob 2']));
  });

  test('a task that is given up leaves the queue, and never starts', async () => {
    const { started, submit, finish } = queueOf(2, 1);
    const caller = new AbortController();
    submit('analysis', 'running');
    const givenUp = submit('analysis', 'given up', { signal: caller.signal });
    caller.abort();
    expect(await givenUp).toMatch(/caller/);
    submit('analysis', 'next');
    await finish('running');
    expect(started).toEqual(['running', 'next']);
  });

  test('a task that has waited as long as it may is refused, but one that has started is left alone', async () => {
    const { outcomes, submit, finish } = queueOf(2);
    submit('analysis', 'running', { maxWaitMs: 0 });
    expect(await submit('analysis', 'late', { maxWaitMs: 1 })).toMatch(/in time/);
    await finish('running');
    expect(outcomes.running).toBe('running');
  });

  test.each([
    [0, false],
    [1, true],
  ])('with %i more of its own waiting, a long search makes way for another sender: %s', (more, isStopped) => {
    const { slots, submit } = queueOf(2);
    for (let count = 0; count <= more; count++) submit('analysis', `ann ${count}`, ANN);
    expect(slots['ann 0'].signal.aborted).toBe(false);
    submit('analysis', 'bob', BOB);
    expect(slots['ann 0'].signal.aborted).toBe(isStopped);
  });

  test("a flood of moves takes thinking time from its sender's moves, and hardly any from another's", async () => {
    const { slots, submit, finish } = queueOf(1);
    for (let count = 0; count < 10; count++) submit('move', `ann ${count}`, ANN);
    submit('move', 'bob', BOB);
    await finish('ann 0');
    await finish('bob');
    expect([slots.bob.backlog, slots['ann 1'].backlog]).toEqual([1, 8]);
  });

  test('a search gets less time the longer it has waited, and the more moves wait behind it', () => {
    const time = { maxMs: 1000, dueInMs: 8000 };
    expect([0, 7500, 9000].map((waitedMs) => timeToSearch('move', time, waitedMs, 0))).toEqual([1000, 500, 5]);
    expect(timeToSearch('move', time, 0, 99)).toBe(80);
    expect(timeToSearch('analysis', time, 9000, 0)).toBe(100);
  });
});

describe('tasks with one key', () => {
  const key = 'same';

  test("run once, in the first turn that any of their senders has, and not in a flooder's", async () => {
    const { queue, started, outcomes, submit, finish } = queueOf(1);
    for (const name of ['running', 'other']) submit('move', name, ANN);
    submit('move', 'ann', { ...ANN, key });
    submit('move', 'bob', { ...BOB, key });
    await finish('running');
    submit('move', 'late', { ...ANN, key });
    expect(queue.waitingCount).toBe(1);
    await finish('bob');
    expect([started, outcomes]).toEqual([
      ['running', 'bob', 'other'],
      { running: 'running', ann: 'bob', bob: 'bob', late: 'bob' },
    ]);
  });

  test('stop only when every caller has hung up, and a later caller starts afresh', () => {
    const { started, slots, submit } = queueOf(2);
    const callers = [new AbortController(), new AbortController()];
    callers.forEach(({ signal }, index) => submit('move', `${index}`, { key, signal }));
    callers[0].abort();
    expect(slots[0].signal.aborted).toBe(false);
    callers[1].abort();
    submit('move', 'later', { key });
    expect([slots[0].signal.aborted, started]).toEqual([true, ['0', 'later']]);
  });
});
