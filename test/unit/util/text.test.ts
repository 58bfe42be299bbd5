import { nameError, printable, quoted, splitLines, toNfc } from '../../../src/util/text';

test('splits at every kind of line break, and keeps empty lines', () => {
  expect(splitLines('a\r\nb\rc\n\nd\n')).toEqual(['a', 'b', 'c', '', 'd']);
});

test("a user's text cannot steer a terminal or start a line", () => {
  expect(printable('a\u001b[2Jb\nc\u202e')).toBe('a\ufffd[2Jb\ufffdc\ufffd');
  expect(quoted('x'.repeat(100))).toBe(`"${'x'.repeat(40)}…"`);
});

test('a name counts characters, not UTF-16 units', () => {
  expect(nameError('🙂🙂🙂', 3)).toBeUndefined();
  expect(nameError('abcd', 3)).toMatch(/from 1 to 3/);
  expect(nameError('a\nb', 3)).toMatch(/line breaks/);
});

test('accents join their letters, but an absurd run of them is left unsorted', () => {
  const absurd = `A${'\u0301\u0316'.repeat(20)}`;
  expect([toNfc('E\u0301'), toNfc(absurd)]).toEqual(['É', absurd]);
});
