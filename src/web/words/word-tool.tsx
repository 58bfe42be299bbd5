import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BLANK_TILE } from '../../client/tiles';
import { useQuery } from '../requests';
import { ErrorMessage, Form, TextField } from '../ui/controls';
import { AnagramList, anagramSummary } from './anagram-list';
import { findAnagrams } from './find-anagrams';
import { tilesIn } from './letters';
import { WordVerdict } from './word-verdict';

/** No word list may hold a longer word. */
const MAX_LETTERS = 64;

export function WordTool({ lexicon }: { lexicon: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  // An object, so that asking the same again is a new question.
  const [asked, setAsked] = useState<{ readonly typed: string }>();
  const [checked, setChecked] = useState<string>();
  const [isTooLong, setTooLong] = useState(false);
  const { data, error, isCurrent, isOffline } = useQuery(
    useCallback(async () => asked && (await findAnagrams(lexicon, asked.typed)), [lexicon, asked]),
  );
  const found = isCurrent ? data : undefined;
  const element = useRef<HTMLDivElement>(null);
  // On a phone the answer would come in below the screen's edge.
  useLayoutEffect(() => {
    if (found) element.current?.scrollIntoView({ block: 'nearest' });
  }, [found]);
  const ask = (): void => {
    const letters = tilesIn(typed, []);
    const fits = letters.length > 0 && letters.length <= MAX_LETTERS;
    // In a path, dots alone would mean a folder.
    const isWord = fits && !letters.includes(BLANK_TILE) && letters.some((letter) => letter !== '.');
    setTooLong(letters.length > MAX_LETTERS);
    setAsked(fits ? { typed } : undefined);
    setChecked(isWord ? letters.join('') : undefined);
  };
  return (
    <div ref={element} class="stack word-tool">
      <Form class="line" onSubmit={ask}>
        <TextField
          label="Check a word, or find anagrams"
          hint="? is a blank"
          isExact
          value={typed}
          onChange={setTyped}
        />
        <button data-repeats>Check</button>
      </Form>
      <div role="status">{checked !== undefined && <WordVerdict lexicon={lexicon} word={checked} />}</div>
      <p class="note" role="status">
        {found ? anagramSummary(found) : asked && !isCurrent && 'Looking for anagrams…'}
      </p>
      {found && found.words.length > 0 && <AnagramList found={found} checked={checked} onCheck={setChecked} />}
      <ErrorMessage
        text={isTooLong ? `Type at most ${MAX_LETTERS} letters.` : isCurrent || isOffline ? error : undefined}
      />
    </div>
  );
}
