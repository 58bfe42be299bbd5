import type { JSX } from 'preact';
import type { TournamentState } from '../../client/follow-tournament';
import { TOURNAMENTS, type TournamentRoute } from '../route';
import { Title } from '../ui/controls';
import { lazy } from '../ui/lazy';
import { useTournament } from './use-tournament';

const CodesScreen = lazy(async () => (await import('./print/codes-screen')).CodesScreen);
const Desk = lazy(async () => (await import('./desk/desk')).Desk);
const EntrantScreen = lazy(async () => (await import('./entrant/entrant-screen')).EntrantScreen);
const PairingsScreen = lazy(async () => (await import('./print/pairings-screen')).PairingsScreen);
const ProjectorScreen = lazy(async () => (await import('./projector/projector-screen')).ProjectorScreen);

function View({ route: { view, code }, state }: { route: TournamentRoute; state: TournamentState }): JSX.Element {
  if (view === 'standings') return <ProjectorScreen state={state} />;
  if (view === 'pairings') return <PairingsScreen state={state} />;
  if (!state.tournament.directing) return <EntrantScreen key={code} state={state} code={code} />;
  return view === 'codes' ? <CodesScreen state={state} /> : <Desk state={state} />;
}

export function TournamentScreen({ route }: { route: TournamentRoute }): JSX.Element {
  const { state, isOffline, failure } = useTournament(route.id);
  if (failure !== undefined) {
    return (
      <div class="card stack narrow">
        <Title text="This tournament cannot be opened" isShown />
        <p>{failure}</p>
        <a class="button primary" href={TOURNAMENTS}>
          My tournaments
        </a>
      </div>
    );
  }
  return (
    <>
      {isOffline && (
        <p class="offline" role="alert">
          No connection. Trying again…
        </p>
      )}
      {state ? <View route={route} state={state} /> : <p class="note">Loading…</p>}
    </>
  );
}
