import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { GameTournament } from '../../game/tournament-context';
import { ActList } from '../act-list';

export function ActsPanel(): JSX.Element | null {
  const state = useContext(GameTournament);
  return state ? <ActList state={state} /> : null;
}
