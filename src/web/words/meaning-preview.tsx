import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { focusBoard } from '../board/board';
import { classes } from '../ui/controls';
import { TappableWord } from './look-up';
import { OffensiveMark } from './offensive-mark';
import { useWordCheck } from './use-word-check';
import { WordMeaning } from './word-meaning';

interface PreviewProps {
  readonly lexicon: string;
  readonly words: readonly string[];
  readonly onClose: () => void;
}

const SENSES_OF_A_LONE_WORD = 3;
/** These lead into the preview. */
const TRAVEL_KEYS = ['Tab', 'Shift'];

function PreviewedWord({ lexicon, word, few }: { lexicon: string; word: string; few: number }): JSX.Element {
  const { data, error } = useWordCheck(lexicon, word);
  return (
    <div class={classes({ previewed: true, lone: few > 1 })}>
      <p>
        <b>
          <TappableWord word={word} />
        </b>
        {data?.offensive && <OffensiveMark />}
      </p>
      {data?.valid === false && <p class="problem">Not a word in the {lexicon} list.</p>}
      {data ? <WordMeaning check={data} few={few} /> : <p class="note">{error ?? 'Looking it up…'}</p>}
    </div>
  );
}

/** A tap on a tile may be the start of a move, so this takes no focus, and goes at the next tap or key elsewhere. */
export function MeaningPreview({ lexicon, words, onClose }: PreviewProps): JSX.Element {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const dismiss = (event: Event): void => {
      const { key, target } = event as KeyboardEvent;
      if (!TRAVEL_KEYS.includes(key) && !(target as Element).closest('.meaning-preview, dialog')) onClose();
    };
    for (const type of ['pointerdown', 'keydown']) {
      document.addEventListener(type, dismiss, { capture: true, signal: listening.signal });
    }
    addEventListener('hashchange', onClose, { signal: listening.signal });
    return (): void => listening.abort();
  }, [onClose]);
  const close = (): void => {
    onClose();
    focusBoard();
  };
  return (
    <section class="card meaning-preview" aria-label="Meaning" onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div>
        {words.map((word) => (
          <PreviewedWord key={word} lexicon={lexicon} word={word} few={words.length > 1 ? 1 : SENSES_OF_A_LONE_WORD} />
        ))}
      </div>
      <button class="quiet" aria-label="Close" onClick={close}>
        ✕
      </button>
    </section>
  );
}
