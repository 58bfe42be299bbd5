/** How a word on a screen asks for its meaning. */
import { createContext, type Context, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { plainWord } from '../../client/wording';

export interface WordLookUp {
  /** Opens a dialog with all that is known of a word. */
  readonly open: (word: string) => void;
  /** Shows the words' first meanings, and leaves the focus and the board alone. */
  readonly preview: (words: readonly string[]) => void;
}

/** `WordLookUpProvider` gives it, where words may be looked up. */
export const LookUp: Context<WordLookUp | undefined> = createContext<WordLookUp | undefined>(undefined);

/** A word as the API spells it. It is plain text where words may not be looked up. */
export function TappableWord({ word }: { word: string }): JSX.Element {
  const lookUp = useContext(LookUp);
  if (!lookUp) return <>{plainWord(word)}</>;
  return (
    <button type="button" class="word" aria-haspopup="dialog" onClick={() => lookUp.open(word)}>
      {plainWord(word)}
    </button>
  );
}
