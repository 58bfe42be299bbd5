import { decodeText } from '../../../src/util/decode-text';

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

test.each(['{"seed":8}', '{"name":"Ñ"}'])('decodes %s in UTF-16 of either order, with no mark', (text) =>
  expect([decodeText(utf16(text)), decodeText(utf16(text).swap16())]).toEqual([text, text]),
);

test('Latin-1 as Windows saves it has an œ', () => expect(decodeText(Buffer.from('c\x9cur', 'latin1'))).toBe('cœur'));

test.each([
  ['a Latin-1 word list that could pass for Czech', 'été\nmère\nkiwi\n', 'latin1'],
  ['Latin-1 whose first accent comes late', `${'a\n'.repeat(300_000)}é\n`, 'latin1'],
  ['UTF-8 that begins as a bitmap does', 'BMX\nniño\n', 'utf8'],
  ['nothing', '', 'utf8'],
] as const)('decodes %s', (_name, text, encoding) =>
  expect(decodeText(Buffer.from(text, encoding)) === text).toBe(true),
);

test.each([
  ['ISO-8859-2', Buffer.from('Ma\xb3y', 'latin1'), 'Mały'],
  ['ISO-8859-2', Buffer.from('Mały'), 'Mały'],
  ['ISO-8859-1', Buffer.from('c\x9cur', 'latin1'), 'cœur'],
  ['ISO-8859-9', Buffer.from('O\x92Neil \xfe', 'latin1'), 'O’Neil ş'],
  ['ISO-8859-8-I', Buffer.from('\xf9\xec\xe5\xed', 'latin1'), 'שלום'],
  ['windows-1250;', Buffer.from('Ma\xb3y', 'latin1'), 'Mały'],
  ['no such thing', Buffer.from('Zoë!', 'latin1'), 'Zoë!'],
])('bytes that are declared to be %s (%#)', (declared, bytes, text) => expect(decodeText(bytes, declared)).toBe(text));
