import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { useStoredState } from '../../storage';

const FIRST_TABS = { open: 'Entrants', running: 'Games', finished: 'Standings' };

export interface DeskView {
  readonly tab: string;
  readonly openTab: (name: string) => void;
  /** The round whose games the desk lists. */
  readonly shown: number;
  readonly showRound: (number: number) => void;
}

/**
 * Where the director is on the desk, also after watching a game or printing. Online, the newest round follows the next.
 * Over the board it stays, since a round that pairs itself must not put other tables under their fingers.
 */
export function useDeskView({ id, status, round, overTheBoard }: Tournament): DeskView {
  const [tab, openTab] = useStoredState('sessionStorage', `desk-tab.${id}`, FIRST_TABS[status]);
  const [chosen, choose] = useStoredState<number | undefined>('sessionStorage', `desk-round.${id}`, undefined);
  const newest = Math.max(round, 1);
  const [first] = useState(newest);
  return {
    tab,
    openTab,
    shown: chosen ?? (overTheBoard ? first : newest),
    showRound: (number) => choose(overTheBoard || number < round ? number : undefined),
  };
}
