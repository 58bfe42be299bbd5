import type { JSX } from 'preact';
import { AccountScreen } from './account/account-screen';
import { ArchiveScreen } from './archive/archive-screen';
import { NewGame } from './home/new-game';
import { LeaderboardScreen } from './leaderboard/leaderboard-screen';
import { ProfileScreen } from './profile/profile-screen';
import type { Route } from './route';
import { NewScoresheet } from './scorekeeping/new-scoresheet';
import { LinkScreen } from './sign-in/link-screen';
import { SignInScreen } from './sign-in/sign-in-screen';
import { SignUpScreen } from './sign-in/sign-up-screen';
import { Title } from './ui/controls';
import { lazy } from './ui/lazy';

const CardsScreen = lazy(async () => (await import('./cards/cards-screen')).CardsScreen);
const JudgeScreen = lazy(async () => (await import('./judge/judge-screen')).JudgeScreen);
const TournamentsScreen = lazy(async () => (await import('./tournaments/tournaments-screen')).TournamentsScreen);
const WordsScreen = lazy(async () => (await import('./words/words-screen')).WordsScreen);

/** Any screen but the home screen, the analysis board, a game's and a tournament's. */
export function OtherScreen({ route }: { route: Route }): JSX.Element {
  switch (route.screen) {
    case 'account':
      return <AccountScreen />;
    case 'archive':
      return <ArchiveScreen />;
    case 'cards':
      return <CardsScreen key={route.kind} kind={route.kind} />;
    case 'judge':
      return <JudgeScreen query={route.query} />;
    case 'keep-score':
      return <NewScoresheet />;
    case 'leaderboard':
      return <LeaderboardScreen />;
    case 'link':
      return <LinkScreen key={route.code} code={route.code} />;
    case 'profile':
      return <ProfileScreen key={route.handle} handle={route.handle} />;
    case 'sign-in':
      return <SignInScreen />;
    case 'sign-up':
      return <SignUpScreen />;
    case 'tournaments':
      return <TournamentsScreen />;
    case 'words':
      return <WordsScreen query={route.query} />;
    default:
      return (
        <div class="single">
          <Title text="New game" />
          <NewGame />
        </div>
      );
  }
}
