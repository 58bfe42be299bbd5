import type { JSX } from 'preact';
import { useStoredState } from '../storage';
import { Select } from '../ui/controls';
import { useListNames } from './use-list-names';
import { WordTool } from './word-tool';

const DEFAULT_LEXICON = 'english';

/** The word tool outside any game, with a choice of word list. */
export function WordToolCard(): JSX.Element {
  const [chosen, setChosen] = useStoredState('localStorage', 'word-list', DEFAULT_LEXICON);
  const ids = useListNames() ?? [chosen];
  // The list that was chosen last time may have gone from the server.
  const lexicon = ids.includes(chosen) ? chosen : DEFAULT_LEXICON;
  return (
    <section class="card stack" aria-label="Words">
      <div class="heading list-choice">
        <h2>Words</h2>
        <Select label="Look in" value={lexicon} choices={ids.map((id) => [id, id])} onChange={setChosen} />
      </div>
      <WordTool lexicon={lexicon} />
    </section>
  );
}
