import { createHash } from 'node:crypto';
import { Alphabet } from '../core/alphabet';
import type { Spelling, Tile, TileSet } from '../core/tiles';
import { decodeText } from '../util/decode-text';
import { printable, splitLines } from '../util/text';
import { MAX_DEFINITION_LENGTH } from './definitions/definition-file';
import { SENSE_SEPARATOR } from './definitions/entry';
import { buildWordGraph, type PackedWords } from './graph-builder';
import { forEachWord, lexiconOf, type Lexicon } from './lexicon';
import { countNames, nameTestFor, type NameCount } from './names';
import { WordPacker } from './word-packer';

export const MIN_WORD_LENGTH = 2;
export const MAX_WORD_LENGTH = 64;
/** No word takes more characters, even with brackets and loose accents. Splitting a huge line would exhaust the memory. */
const MAX_ENTRY_LENGTH = 16 * MAX_WORD_LENGTH;

export interface ListOptions {
  /** Leaves out the entries that look like names or abbreviations. */
  readonly withoutNames?: boolean;
}

export interface SkippedWords {
  /** Words with a character outside the tile set. */
  foreign: number;
  /** Words of one tile, or of more than `MAX_WORD_LENGTH`. */
  wrongLength: number;
}

export interface CompiledList {
  readonly lexicon: Lexicon;
  readonly skipped: SkippedWords;
}

/** A quoted word, or one that runs to a space or a separator. An apostrophe within it is part of it. */
const FIRST_FIELD = /^\s*(?:["“„«]\s*([^\s"“”»]*)|['‘]([^\s,;]*)['’]|([^\s,;:]*))/;

function firstField(line: string): string {
  const match = FIRST_FIELD.exec(line);
  return match?.at(1) ?? match?.at(2) ?? match?.at(3) ?? '';
}

function linesOf(source: Uint8Array | string): string[] {
  return splitLines(typeof source === 'string' ? source : decodeText(source));
}

function entriesOf(source: Uint8Array | string): string[] {
  return linesOf(source)
    .map(firstField)
    .filter((entry) => entry !== '');
}

/** An entry's tiles, or why it is no word. */
function readEntry(entry: string, alphabet: Alphabet): Tile[] | keyof SkippedWords {
  if (entry.length > MAX_ENTRY_LENGTH) return 'wrongLength';
  const word = alphabet.word(entry);
  if (!word) return 'foreign';
  return word.length < MIN_WORD_LENGTH || word.length > MAX_WORD_LENGTH ? 'wrongLength' : word;
}

function packWords(
  entries: readonly string[],
  alphabet: Alphabet,
  { withoutNames }: ListOptions,
): { words: PackedWords; skipped: SkippedWords; names: NameCount } {
  const skipped = { foreign: 0, wrongLength: 0 };
  const packer = new WordPacker();
  const test = nameTestFor(entries, alphabet);
  const names = new Map<string, string>();
  const add = (entry: string, isName: boolean): void => {
    const word = readEntry(entry, alphabet);
    if (typeof word === 'string') {
      skipped[word] += 1;
      return;
    }
    if (isName) names.set(String.fromCharCode(...word), entry);
    else if (names.size > 0) names.delete(String.fromCharCode(...word));
    if (!(isName && withoutNames)) packer.add(word);
  };
  // Names go first, so that "bill" takes "Bill" off their count wherever the two stand.
  for (const entry of entries) if (test.looksLikeName(entry)) add(entry, true);
  for (const entry of entries) if (!test.looksLikeName(entry)) add(entry, false);
  return { words: packer.words, skipped, names: countNames([...names.values()], test) };
}

/** Changes whenever the list, its alphabet or its options do, and is quick enough to work out at every start. */
export function revisionOf(
  source: Uint8Array | string,
  { letters, folds }: Spelling,
  { withoutNames }: ListOptions = {},
): string {
  return createHash('sha256')
    .update(`${letters.join(' ')}${folds ? JSON.stringify(folds) : ''}${withoutNames ? ' without names' : ''}\n`)
    .update(source)
    .digest('hex')
    .slice(0, 12);
}

/** Compiles the bytes or the text of a `.sd` file: one word to a line, in any case and order. */
export function compileWordList(
  id: string,
  source: Uint8Array | string,
  tileSet: TileSet,
  options: ListOptions = {},
): CompiledList {
  const { words, skipped, names } = packWords(entriesOf(source), Alphabet.of(tileSet), options);
  const revision = revisionOf(source, tileSet, options);
  return { lexicon: { ...lexiconOf({ id, revision }, tileSet, buildWordGraph(words)), names }, skipped };
}

/** What a line has after its word, without a spreadsheet's separators and quotes. A number, such as a rank, defines nothing. */
function definitionIn(line: string): string | undefined {
  const rest = line.slice(FIRST_FIELD.exec(line)?.[0].length).slice(0, MAX_DEFINITION_LENGTH);
  if (!/\p{L}/u.test(rest)) return undefined;
  const field = rest
    .replace(/^["”“»]?[\s,;:]*(?:[-–—=] )?/, '')
    .replace(/\s+/g, ' ')
    .replace(/(?<![ ,;])[ ,;]+$/, '');
  const inQuotes = /^"((?:[^"]|"")*)"(?:$|[,;])/.exec(field)?.[1];
  return printable(inQuotes?.replaceAll('""', '"') ?? field);
}

/** The definitions in a `.sd` file, by their words as `Alphabet.spell` gives them. A word on several lines has them all. */
export function readDefinitions(source: Uint8Array | string, tileSet: TileSet): Map<string, string> {
  const alphabet = Alphabet.of(tileSet);
  const definitions = new Map<string, string>();
  for (const line of linesOf(source)) {
    const definition = definitionIn(line);
    const word = definition && readEntry(firstField(line), alphabet);
    if (!definition || !Array.isArray(word)) continue;
    const key = alphabet.spell(word);
    const known = definitions.get(key) ?? '';
    if (known === '') definitions.set(key, definition);
    else if (known !== definition && known.length < MAX_DEFINITION_LENGTH)
      definitions.set(key, known + SENSE_SEPARATOR + definition);
  }
  return definitions;
}

/** The lexicon as a `.sd` file, in upper case and alphabetical order. */
export function writeWordList(lexicon: Lexicon): string {
  const alphabet = Alphabet.of(lexicon);
  const lines: string[] = [];
  forEachWord(lexicon, (word) => lines.push(`${alphabet.spellWord(word)}\n`));
  return lines.join('');
}
