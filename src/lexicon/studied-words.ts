/** What a club player learns by heart, in any language: the short words, and the bingos that come up most. */
import { Alphabet } from '../core/alphabet';
import type { Tile } from '../core/tiles';
import { forEachWord, type Lexicon } from './lexicon';

const LONGEST_SHORT_WORD = 5;
const BINGO_LENGTHS = [7, 8];
const BINGOS_OF_EACH_LENGTH = 15_000;
const TILES_IN_A_BAG = 100;

/** A lexicon does not know its bag, but a bag follows the letters of its language. */
function likelyBag(lexicon: Lexicon, words: readonly (readonly Tile[])[]): number[] {
  const counts = lexicon.letters.map(() => 0);
  for (const word of words) for (const letter of word) counts[letter] += 1;
  const total = counts.reduce((sum, count) => sum + count, 0);
  return counts.map((count) => (TILES_IN_A_BAG * count) / total);
}

/** The number of ways to draw the word's letters. */
function waysToDraw(word: readonly Tile[], bag: readonly number[]): number {
  return word.reduce((ways, letter, index) => {
    let drawn = 0;
    for (let earlier = 0; earlier < index; earlier++) if (word[earlier] === letter) drawn += 1;
    return (ways * Math.max(bag[letter] - drawn, 0)) / (drawn + 1);
  }, 1);
}

function likeliest(lexicon: Lexicon, words: readonly Tile[][]): Tile[][] {
  const bag = likelyBag(lexicon, words);
  const ways = Float64Array.from(words, (word) => waysToDraw(word, bag));
  const fewest = ways.toSorted().at(-BINGOS_OF_EACH_LENGTH) ?? 0;
  return words.filter((_, index) => ways[index] >= fewest);
}

export function studiedWords(lexicon: Lexicon): string[] {
  const short: Tile[][] = [];
  const bingos = new Map<number, Tile[][]>(BINGO_LENGTHS.map((length) => [length, []]));
  forEachWord(lexicon, (word) =>
    (word.length <= LONGEST_SHORT_WORD ? short : bingos.get(word.length))?.push([...word]),
  );
  const alphabet = Alphabet.of(lexicon);
  const likely = [...bingos.values()].flatMap((words) => likeliest(lexicon, words));
  return [...short, ...likely].map((word) => alphabet.spellWord(word));
}
