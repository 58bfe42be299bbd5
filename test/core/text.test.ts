import { decodeText } from '../../src/util/decode-text';
import { toNfc, nameError, printable, quoted, splitLines } from '../../src/util/text';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from('7 Zoë')],
  ['UTF-8 with a mark', Buffer.from('\ufeff7 Zoë')],
  ['UTF-16LE with a mark', utf16('\ufeff7 Zoë')],
  ['UTF-16BE with a mark', utf16('\ufeff7 Zoë').swap16()],
  ['UTF-16LE with none', utf16('7 Zoë')],
  ['UTF-16BE with none', utf16('7 Zoë').swap16()],
  ['Latin-1', Buffer.from('7 Zoë', 'latin1')],
])('decodes %s', (_name, bytes) => expect(decodeText(bytes)).toBe('7 Zoë'));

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

test('Latin-1 as Windows saves it has an œ', () => expect(decodeText(Buffer.from('c\x9cur', 'latin1'))).toBe('cœur'));
