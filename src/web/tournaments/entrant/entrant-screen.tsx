import type { JSX } from 'preact';
import type { TournamentState } from '../../../client/follow-tournament';
import { Title } from '../../ui/controls';

export function EntrantScreen({ state }: { state: TournamentState; code?: string }): JSX.Element {
  return <Title text={state.tournament.name} isShown />;
}
