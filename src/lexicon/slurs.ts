/** The words that answers mark as `offensive`. They stay valid: only a word list decides that. */
import { existsSync, readFileSync } from 'node:fs';
import { Alphabet } from '../core/alphabet';
import { ordinarySetId } from '../core/tiles';
import { packagePath } from '../util/package-path';
import { splitLines } from '../util/text';
import { oncePerLexicon, type Lexicon } from './lexicon';

/** Where CH is a tile, a word is the same word with a C and an H. */
function plainText(spelled: string): string {
  return spelled.replace(/[[\]]/g, '').toUpperCase();
}

const slursOf = oncePerLexicon((lexicon): ReadonlySet<string> => {
  const path = packagePath('data', 'slurs', `${ordinarySetId(lexicon.tileSet)}.txt`);
  const lines = existsSync(path) ? splitLines(readFileSync(path, 'utf8')) : [];
  const words = lines.filter((line) => !line.startsWith('#')).flatMap((line) => line.split(' '));
  const alphabet = Alphabet.of(lexicon);
  return new Set(words.map((word) => plainText(alphabet.spell(alphabet.word(word) ?? []))).filter(Boolean));
});

/** `spelled` is as `Alphabet.spell` gives it, blanks and all. */
export function isSlur(lexicon: Lexicon, spelled: string): boolean {
  return slursOf(lexicon).has(plainText(spelled));
}
