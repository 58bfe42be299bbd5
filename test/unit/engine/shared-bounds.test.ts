import { SharedBounds } from '../../../src/engine/endgame/shared-bounds';

function twoThreads() {
  const memory = new SharedArrayBuffer(SharedBounds.BYTES);
  return [new SharedBounds(memory), new SharedBounds(memory)];
}

test('one thread claims a position, and the other sees its bound only once it is proved', () => {
  const [first, second] = twoThreads();
  expect([first.claim(7, 1), second.claim(7, 1), second.boundOf(7, 1)]).toEqual([true, false, -Infinity]);
  first.publish(7, 1, -30);
  expect([second.boundOf(7, 1), second.boundOf(7, 2)]).toEqual([-30, -Infinity]);
});

test('positions that crowd one place keep their own bounds, or are not shared', () => {
  const [first, second] = twoThreads();
  const keys = Array.from({ length: 10 }, (_, key) => key);
  for (const key of keys) first.publish(-1, key, 100 + key);
  expect(keys.map((key) => second.boundOf(-1, key))).toEqual(keys.map((key) => (key < 8 ? 100 + key : -Infinity)));
});

test('a bound that is too large to hold is not shared', () => {
  const [first, second] = twoThreads();
  first.publish(7, 1, -(2 ** 31) - 5);
  expect(second.boundOf(7, 1)).toBe(-Infinity);
});
