import type { JSX } from 'preact';
import { plainWord } from '../../client/wording';
import { plural } from '../../util/text';
import type { FoundWords } from './find-anagrams';
import { tileCountOf } from './letters';
import { OffensiveMark } from './offensive-mark';
import { ShortList } from './short-list';

interface AnagramListProps {
  readonly found: FoundWords;
  readonly checked: string | undefined;
  readonly onCheck: (word: string) => void;
}

const WORDS_AT_FIRST = 24;

export function anagramSummary({ tiles, words, total, shorterLeftOut }: FoundWords): string {
  const shorter = words.filter((word) => tileCountOf(word) < tiles.length).length;
  const counted = (count: number, noun: string): string => (count === 0 ? `no ${noun}` : plural(count, noun));
  const made = `${counted(total - shorter, 'anagram')} and ${counted(shorter + shorterLeftOut, 'shorter word')}`;
  return [
    `${tiles.join(' ')}: ${made}.`,
    total > words.length && `Only the first ${words.length} anagrams by the alphabet are listed.`,
    shorterLeftOut > 0 && 'The shorter words are too many to list: try fewer letters or blanks.',
    tiles.some((tile) => tile.length > 1) && 'A space between two letters keeps them as two tiles.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The words by their length, longest first. */
export function AnagramList({ found: { words, offensive = [] }, checked, onCheck }: AnagramListProps): JSX.Element {
  const lengths = words.map(tileCountOf);
  const show = (word: string): JSX.Element => (
    <button key={word} type="button" class="quiet" aria-pressed={word === checked} onClick={() => onCheck(word)}>
      {plainWord(word)}
      {offensive.includes(word) && <OffensiveMark />}
    </button>
  );
  return (
    <div class="anagrams">
      {[...new Set(lengths)]
        .sort((a, b) => b - a)
        .map((length) => (
          <div key={length} role="group" aria-label={`Words of ${plural(length, 'tile')}`}>
            <p class="note" aria-hidden="true">
              {plural(length, 'tile')}
            </p>
            <ShortList items={words.filter((_, index) => lengths[index] === length)} few={WORDS_AT_FIRST} show={show} />
          </div>
        ))}
    </div>
  );
}
