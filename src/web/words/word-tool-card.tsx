import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { playersOf } from '../../client/wording';
import { useStoredState } from '../storage';
import { Select } from '../ui/controls';
import { useListNames } from './use-list-names';
import { WordTool } from './word-tool';

const DEFAULT_LEXICON = 'english';

/** The word tool outside any game, with a choice of word list. `closedBy` is a game in which using it would be cheating. */
export function WordToolCard({ closedBy }: { closedBy?: GameSummary }): JSX.Element {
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
      {closedBy ? (
        <p class="note">
          Words is closed until your game with <bdi>{playersOf(closedBy)}</bdi> is over, since an invalid word costs
          something there.
        </p>
      ) : (
        <WordTool lexicon={lexicon} />
      )}
    </section>
  );
}
