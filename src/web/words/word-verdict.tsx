import type { JSX } from 'preact';
import { plainWord } from '../../client/wording';
import { OffensiveMark } from './offensive-mark';
import { useWordCheck } from './use-word-check';
import { WordMeaning } from './word-meaning';

function Hooks({ place, letters }: { place: string; letters: readonly string[] }): JSX.Element {
  return (
    <p class="note">
      Takes {place}: {letters.join(' ') || 'nothing'}
    </p>
  );
}

/** Whether a word is in the list, the tiles that would make another of it, and what it means. */
export function WordVerdict({ lexicon, word }: { lexicon: string; word: string }): JSX.Element {
  const { data, error, isCurrent } = useWordCheck(lexicon, word);
  if (!isCurrent) return <p class="note word-verdict">Checking…</p>;
  if (!data) return <p class="problem">{error}</p>;
  return (
    <div class="word-verdict">
      <p class={data.valid ? 'good' : 'problem'}>
        <b>
          <bdi>{plainWord(data.word)}</bdi>
        </b>{' '}
        is {data.valid ? '' : 'not '}a word in the {lexicon} list.{data.offensive && <OffensiveMark />}
      </p>
      <Hooks place="in front" letters={data.frontHooks} />
      <Hooks place="behind" letters={data.backHooks} />
      {data.valid && (
        <div class="meaning" role="group" aria-label="Definitions" tabIndex={0}>
          <WordMeaning check={data} />
        </div>
      )}
    </div>
  );
}
