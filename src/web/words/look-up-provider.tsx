import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useMemo, useState } from 'preact/hooks';
import { LookUp, type WordLookUp } from './look-up';
import { MeaningPreview } from './meaning-preview';
import { WordDialog } from './word-dialog';

interface ProviderProps {
  /** With none, no word can be looked up. */
  readonly lexicon: string | undefined;
  readonly children: ComponentChildren;
}

/** Lets the boards and the `TappableWord`s within it show what their words mean. */
export function WordLookUpProvider({ lexicon, children }: ProviderProps): JSX.Element {
  const [opened, open] = useState<string>();
  const [previewed, preview] = useState<readonly string[]>([]);
  const lookUp = useMemo((): WordLookUp => ({ open, preview }), []);
  const endPreview = useCallback(() => preview([]), []);
  return (
    <LookUp.Provider value={lexicon === undefined ? undefined : lookUp}>
      {children}
      <div aria-live="polite">
        {lexicon !== undefined && previewed.length > 0 && (
          <MeaningPreview lexicon={lexicon} words={previewed} onClose={endPreview} />
        )}
      </div>
      {lexicon !== undefined && opened !== undefined && (
        <WordDialog lexicon={lexicon} word={opened} onClose={() => open(undefined)} />
      )}
    </LookUp.Provider>
  );
}
