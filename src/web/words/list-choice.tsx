import type { JSX } from 'preact';
import { useStoredState } from '../storage';
import { Select } from '../ui/controls';
import { useListNames } from './use-list-names';

const DEFAULT_LEXICON = 'english';

interface ChosenList {
  readonly ids: readonly string[];
  readonly lexicon: string;
  readonly choose: (id: string) => void;
}

/** The list that this browser last looked in. */
export function useChosenList(): ChosenList {
  const [chosen, choose] = useStoredState('localStorage', 'word-list', DEFAULT_LEXICON);
  const ids = useListNames() ?? [chosen];
  // The list that was chosen last time may have gone from the server.
  return { ids, lexicon: ids.includes(chosen) ? chosen : DEFAULT_LEXICON, choose };
}

export function ListChoice({ ids, lexicon, choose }: ChosenList): JSX.Element {
  const choices = [...new Set([...ids, lexicon])].map((id) => [id, id] as const);
  return <Select label="Look in" value={lexicon} choices={choices} onChange={choose} />;
}
