import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLoaded } from '../../client/live-game';
import { maySeeAllRacks, offersWordTools } from '../../client/seats';
import { closeNotifications } from '../notifications/subscription';
import { ReviewScreen } from '../review/review-screen';
import { HOME } from '../route';
import { ScorekeepingScreen } from '../scorekeeping/scorekeeping-screen';
import { Title } from '../ui/controls';
import { WaitingRoom } from '../waiting-room/waiting-room';
import { WordLookUpProvider } from '../words/look-up-provider';
import { ImportWarnings } from './import-warnings';
import { PlayScreen } from './play-screen';
import { TournamentTable } from './tournament-parts';
import { useLiveGame, type GameProps } from './use-live-game';
import { useWayBack } from './use-way-back';

function Screen({ isReview, ...props }: GameProps & { isReview: boolean }): JSX.Element {
  const { game } = props.state;
  const Play = game.manual && game.owned ? ScorekeepingScreen : PlayScreen;
  const screen = (
    <WordLookUpProvider lexicon={offersWordTools(game) ? game.lexicon : undefined}>
      {isReview && maySeeAllRacks(game) ? <ReviewScreen {...props} /> : <Play {...props} />}
    </WordLookUpProvider>
  );
  if (!game.tournament) return game.status === 'waiting' ? <WaitingRoom {...props} /> : screen;
  return (
    <TournamentTable {...props} tournamentId={game.tournament.id}>
      {screen}
    </TournamentTable>
  );
}

export function GameScreen({ id, isReview }: { id: string; isReview: boolean }): JSX.Element {
  const { live, state, news } = useLiveGame(id);
  const version = state.game?.version;
  useEffect(() => void closeNotifications(id).catch(() => undefined), [id, version]);
  useWayBack(id, state);
  if (state.failure !== undefined) {
    return (
      <div class="card stack narrow">
        <Title text="This game cannot be opened" isShown />
        <p>{state.failure}</p>
        <a class="button primary" href={HOME}>
          Start another
        </a>
      </div>
    );
  }
  return (
    <>
      {state.isOffline && <p class="offline">No connection. Trying again…</p>}
      <ImportWarnings id={id} />
      {isLoaded(state) ? <Screen live={live} state={state} isReview={isReview} /> : <p class="note">Loading…</p>}
      <div class="spoken" role="log" aria-label="News of the game">
        {news.map(([number, text]) => (
          <p key={number}>{text}</p>
        ))}
      </div>
    </>
  );
}
