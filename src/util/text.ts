const QUOTE_LENGTH = 40;
const LINE_BREAK = /\r\n|\r|\n/;

/** Characters that steer a terminal, break a line or reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Spaces, format characters, fillers, the blank signs of Braille, music and hieroglyphs, and marks that need a letter. */
const INVISIBLE = /[\s\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

/** Splits at LF, CRLF or CR. A final line break does not begin another line. */
export function splitLines(text: string): string[] {
  const lines = text.split(LINE_BREAK);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

/** The line, from 1, that an offset is on. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(LINE_BREAK).length;
}

/** Joins letters with their accents. No real text has a long run of accents, and sorting one takes quadratic time. */
export function toNfc(text: string): string {
  return /\p{M}{31}/u.test(text) ? text : text.normalize('NFC');
}

function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) < 0;
}

export function isVisible(text: string): boolean {
  return text.replace(INVISIBLE, '') !== '';
}

/** Whether two names read alike, whatever their case, spacing or invisible characters. */
export function isSameName(a: string, b: string): boolean {
  const fold = (name: string): string =>
    toNfc(name.normalize('NFKC').toLowerCase().toUpperCase())
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
  return fold(a) === fold(b);
}

/** Makes text safe as one line of a file or terminal. Tabs stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => (character === '\t' ? character : '\ufffd'));
}

/** Makes text safe as one line, with a space for each line break. */
export function oneLine(text: string): string {
  return printable(text.replace(/[\r\n]+/g, ' ').trim());
}

/** A user's text as it appears in a message. */
export function quoted(text: string): string {
  return `"${printable(text.length > QUOTE_LENGTH ? `${text.slice(0, QUOTE_LENGTH)}…` : text)}"`;
}

/** The first `maxLength` characters, without a space at the end. */
export function shortened(text: string, maxLength: number): string {
  return Array.from(text).slice(0, maxLength).join('').trimEnd();
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first one takes 20 ms to make, which the start need not wait for. */
let listFormat: Intl.ListFormat | undefined;

/** Such as "a, b and c". */
export function listOfAll(items: readonly string[]): string {
  return (listFormat ??= new Intl.ListFormat('en-GB')).format(items);
}

/** Such as "a, b or c". */
export function listOfChoices(choices: readonly string[]): string {
  return choices.length < 2 ? choices.join() : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1) ?? ''}`;
}

/** Why text is too short or too long, in words that go on from the field's name. */
export function lengthError(text: string, maxLength: number): string | undefined {
  const fits = text.trim() !== '' && Array.from(text).length <= maxLength;
  return fits ? undefined : `must be from 1 to ${maxLength} characters long`;
}

/** Why a name cannot be used, in words that go on from the field's name. */
export function nameError(name: string, maxLength: number): string | undefined {
  const fault = lengthError(name, maxLength);
  return fault ?? (isPrintable(name) ? undefined : 'must not hold line breaks or control characters');
}

export function hasCapital(text: string): boolean {
  return text !== text.toLowerCase();
}
