import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { AlphagramSolution, CardAnswer } from '../../client/api';
import { plainWord } from '../../client/wording';
import { client } from '../connection';
import { useQuery } from '../requests';
import { OffensiveMark } from '../words/offensive-mark';
import { WordMeaning } from '../words/word-meaning';

function FirstMeaning({ lexicon, word }: { lexicon: string; word: string }): JSX.Element | null {
  const { data } = useQuery(useCallback(() => client.checkWord(lexicon, word), [lexicon, word]));
  return data && data.definitions.length > 0 ? <WordMeaning check={data} few={1} /> : null;
}

/** An alphagram's words with their meanings, and the answer's wrong ones. */
export function AlphagramWords({ lexicon, result }: { lexicon: string; result: CardAnswer }): JSX.Element {
  const { solution, missed = [], wrong = [] } = result;
  const { words, offensive = [] } = solution as AlphagramSolution;
  return (
    <ul class="plain card-words" aria-label="Solution">
      {words.map((word) => (
        <li key={word}>
          <b>{plainWord(word)}</b>{' '}
          {missed.includes(word) ? <span class="problem">missed</span> : <span class="good">found</span>}
          {offensive.includes(word) && <OffensiveMark />}
          <FirstMeaning lexicon={lexicon} word={word} />
        </li>
      ))}
      {wrong.map((word) => (
        <li key={word}>
          <s>{word}</s> <span class="problem">wrong</span>
        </li>
      ))}
    </ul>
  );
}
