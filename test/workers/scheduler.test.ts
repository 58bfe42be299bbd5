import { setImmediate as settle } from 'node:timers/promises';
import { Scheduler, type Priority } from '../../src/workers/scheduler';

function tasksOn(scheduler: Scheduler) {
  const started: string[] = [];
  const finishers = new Map<string, () => void>();
  const submit = (priority: Priority, name: string) =>
    scheduler.run(priority, () => {
      started.push(name);
      return new Promise<void>((finish) => finishers.set(name, finish));
    });
  const finish = async (name: string) => {
    finishers.get(name)!();
    await settle();
  };
  return { started, submit, finish };
}

test('analysis leaves one worker free, and waiting moves go first', async () => {
  const { started, submit, finish } = tasksOn(new Scheduler(2, 10));
  for (const name of ['analysis 1', 'analysis 2', 'move 1', 'move 2']) submit(name.split(' ')[0] as Priority, name);
  await settle();
  expect(started).toEqual(['analysis 1', 'move 1']);
  await finish('analysis 1');
  expect(started.slice(2)).toEqual(['move 2']);
  await finish('move 1');
  expect(started.slice(3)).toEqual(['analysis 2']);
});

test('a full queue of analyses is refused, and does not turn moves away', async () => {
  const { started, submit } = tasksOn(new Scheduler(2, 1));
  submit('analysis', 'running');
  submit('analysis', 'waiting');
  await expect(submit('analysis', 'one too many')).rejects.toMatchObject({ code: 'busy' });
  submit('move', 'move');
  await settle();
  expect(started).toEqual(['running', 'move']);
});

test('a task that fails gives its worker back', async () => {
  const scheduler = new Scheduler(2, 0);
  await expect(scheduler.run('analysis', () => Promise.reject(new Error('lost')))).rejects.toThrow('lost');
  await expect(scheduler.run('analysis', () => Promise.resolve('next'))).resolves.toBe('next');
});
