import { useLayoutEffect } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { useGameState } from '../../storage';
import { myEntrant } from '../meetings';

export interface KnownEntry {
  readonly id: string;
  readonly name: string;
}

/** The entry that this browser last held. The server tells only of the one that it holds now. */
export function useKnownEntry(tournament: Tournament): [KnownEntry | undefined, (entry?: KnownEntry) => void] {
  const [known, setKnown] = useGameState<KnownEntry | undefined>(tournament.id, 'entry', undefined);
  const { id, name = '' } = myEntrant(tournament) ?? {};
  useLayoutEffect(() => {
    if (id !== undefined) setKnown({ id, name });
  }, [id, name, setKnown]);
  return [known, setKnown];
}
