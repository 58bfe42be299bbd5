import { FairQueue } from '../../../src/workers/pool/fair-queue';

/** An item's name is its sender, such as "address player game", and then a number. */
function queueOf(...batches: [sender: string, count: number, costMs?: number][]) {
  const queue = new FairQueue<string>();
  let added = 0;
  const add = (sender: string, count = 1, costMs = 10) => {
    for (let index = 0; index < count; index++) {
      queue.add(sender.replaceAll('*', `${added}`).split(' '), costMs, `${sender}/${added++}`);
    }
  };
  const serve = (count: number, tookMs?: (sender: string) => number) =>
    Array.from({ length: count }, () => {
      const ticket = queue.take()!;
      const [sender] = ticket.item.split('/');
      queue.finish(ticket, tookMs?.(sender) ?? ticket.costMs);
      return sender;
    });
  for (const batch of batches) add(...batch);
  return { queue, add, serve };
}

test.each([
  ['addresses, however many tokens one has', 'a * *', 'b p g'],
  ['the players of an address, however many games one has', 'a p *', 'a q g'],
  ["a player's games", 'a p g', 'a p h'],
])('turns alternate between %s', (_, flooder, other) => {
  const { serve } = queueOf([flooder, 50], [other, 3]);
  expect(serve(6)).toEqual([flooder, other, flooder, other, flooder, other]);
});

test('a cheap item passes costly ones from new tokens at its own address, however many have been served', () => {
  const { add, serve } = queueOf(['a * *', 200, 1000]);
  for (let round = 0; round < 9; round++) {
    serve(20);
    add('a me g', 1, 2);
    expect(serve(1)).toEqual(['a me g']);
  }
});

test('an endless line of cheap newcomers does not starve a costly item', () => {
  const { add, serve } = queueOf(['a me g', 1, 100]);
  const served = Array.from({ length: 150 }, () => {
    add('a * *');
    return serve(1)[0];
  });
  expect(served).toContain('a me g');
});

test('a sender pays what its items took, not what they were expected to', () => {
  const { serve } = queueOf(['slow', 20], ['fast', 20]);
  const served = serve(12, (sender) => (sender === 'slow' ? 50 : 10));
  expect(served.filter((sender) => sender === 'slow')).toHaveLength(2);
});

test('a sender who comes late has no credit for the time before', () => {
  const { add, serve } = queueOf(['early', 50]);
  serve(40);
  add('late', 10);
  expect(serve(4).sort()).toEqual(['early', 'early', 'late', 'late']);
});

test("the item to refuse is the most crowded sender's newest, or else the costliest", () => {
  expect(queueOf(['a p g', 3], ['a q g', 1], ['b p g', 2]).queue.mostCrowded()?.item).toBe('a p g/2');
  expect(queueOf(['a * *', 3, 15], ['a me g', 1, 2]).queue.mostCrowded()?.item).toBe('a * */2');
});

test('senders are forgotten once nothing waits', () => {
  const { queue, serve } = queueOf(['* * *', 20]);
  const unwanted = queue.add(['gone'], 1000, 'unwanted');
  serve(20);
  queue.remove(unwanted);
  expect(queue['root'].members.size).toBe(0);
});
