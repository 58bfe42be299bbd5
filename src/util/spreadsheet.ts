/** Writes CSV for spreadsheets, which guess each cell's type from its text, whether or not it is quoted. */

type CsvModule = typeof import('csv-stringify/sync');

/** A spreadsheet reads dates and truth values in its user's language. */
const LANGUAGES = 'ca da de en es fi fr it nb nl pl pt sv'.split(' ');
const TRUTH_VALUES = new Set(
  `true false cert fals sand falsk wahr falsch verdadero falso tosi epätosi vrai faux vero sann usann waar onwaar prawda
  fałsz verdadeiro sant falskt`.split(/\s+/),
);
/** Of exponents, times and currencies, and the parts of dates that `Intl` does not give. */
const NUMBER_WORDS = 'e t z a p m am pm kr zł chf eur usd de mrz 年 月 日'.split(' ');

/** A formula, an error value or the mark of text. Where the separator is a semicolon, a cell may begin after one too. */
const RISKY_START = /(?<=^|;)(?=[\s"]*[-=+@－＝＋＠])|^(?=['#])/gu;

/** Of names such as P1 and A 2, only an amount in rands or reais is a value. */
const LETTER_FIRST = /^\p{L}\P{L}/u;
const CURRENCY_FIRST = /^r\P{L}+$/iu;

let valueWords: ReadonlySet<string> | undefined;

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

function calendarWords(language: string): string[] {
  return (['long', 'short'] as const).flatMap((length) => {
    const format = new Intl.DateTimeFormat(language, { weekday: length, month: length });
    // Twelve days, 30 apart, fall in every month and on every day of the week.
    return Array.from({ length: 12 }, (_, step) => wordsIn(format.format(Date.UTC(2001, 0, 20 + 30 * step)))).flat();
  });
}

function mayReadAsValue(text: string): boolean {
  if (!/\p{Nd}/u.test(text)) return TRUTH_VALUES.has(text.trim().toLowerCase());
  const known = (valueWords ??= new Set([...NUMBER_WORDS, ...LANGUAGES.flatMap(calendarWords)]));
  return CURRENCY_FIRST.test(text) || (!LETTER_FIRST.test(text) && wordsIn(text).every((word) => known.has(word)));
}

/** An apostrophe keeps a cell as text, but a spreadsheet shows it, so only text that needs one gets one. */
export function asSpreadsheetText(text: string): string {
  const marked = text.replace(RISKY_START, "'");
  return mayReadAsValue(text) && !marked.startsWith("'") ? `'${marked}` : marked;
}

/** Strings stay text, and numbers stay numbers. Excel takes a file for UTF-8 only if it has a byte order mark. */
export function writeCsv(rows: (string | number)[][]): string {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- Few servers need it, and none at the start.
  const { stringify } = require('csv-stringify/sync') as CsvModule;
  return stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: ';',
    cast: { string: asSpreadsheetText },
  });
}
