import type { JSX } from 'preact';
import type { TournamentState } from '../../../client/follow-tournament';
import { Title } from '../../ui/controls';

export function Desk({ state }: { state: TournamentState }): JSX.Element {
  return <Title text={state.tournament.name} isShown />;
}
