import { createHash } from 'node:crypto';
import { Alphabet } from '../core/alphabet';
import type { Spelling, TileSet } from '../core/tiles';
import { decodeText } from '../util/decode-text';
import { splitLines } from '../util/text';
import { buildWordGraph, WORD_BREAK, type PackedWords } from './graph-builder';
import { forEachWord, lexiconOf, type Lexicon } from './lexicon';

export const MIN_WORD_LENGTH = 2;
export const MAX_WORD_LENGTH = 64;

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

function packWords(text: string, alphabet: Alphabet, skipped: SkippedWords): PackedWords {
  const packed = new Uint8Array(text.length + 2).fill(WORD_BREAK);
  let end = 1;
  for (const line of splitLines(text)) {
    const field = firstField(line);
    if (field === '') continue;
    const word = alphabet.word(field);
    if (!word) skipped.foreign += 1;
    else if (word.length < MIN_WORD_LENGTH || word.length > MAX_WORD_LENGTH) skipped.wrongLength += 1;
    else {
      packed.set(word, end);
      end += word.length + 1;
    }
  }
  return packed.subarray(0, end);
}

/** Changes whenever the list or its alphabet does, and is quick enough to work out at every start. */
export function revisionOf(source: Uint8Array | string, { letters, folds }: Spelling): string {
  return createHash('sha256')
    .update(`${letters.join(' ')}${folds ? JSON.stringify(folds) : ''}\n`)
    .update(source)
    .digest('hex')
    .slice(0, 12);
}

/** Compiles the bytes or the text of a `.sd` file: one word to a line, in any case and order. */
export function compileWordList(id: string, source: Uint8Array | string, tileSet: TileSet): CompiledList {
  const skipped = { foreign: 0, wrongLength: 0 };
  const text = typeof source === 'string' ? source : decodeText(source);
  const graph = buildWordGraph(packWords(text, Alphabet.of(tileSet), skipped));
  const revision = revisionOf(source, tileSet);
  return { lexicon: lexiconOf({ id, revision }, tileSet, graph), skipped };
}

/** The lexicon as a `.sd` file, in upper case and alphabetical order. */
export function writeWordList(lexicon: Lexicon): string {
  const alphabet = Alphabet.of(lexicon);
  const lines: string[] = [];
  forEachWord(lexicon, (word) => lines.push(`${alphabet.spellWord(word)}\n`));
  return lines.join('');
}
