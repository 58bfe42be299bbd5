import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { AccountLink } from './account/account-link';
import { SignedOutNotice } from './account/signed-out-notice';
import { Help } from './help';
import { Home } from './home/home';
import { HOME, useRoute, type Route } from './route';
import { ThemeButton } from './theme';
import { lazy } from './ui/lazy';

const GameScreen = lazy(async () => (await import('./game/game-page')).GameScreen);
const AnalysisScreen = lazy(async () => (await import('./analysis/analysis-screen')).AnalysisScreen);
const TournamentScreen = lazy(async () => (await import('./tournaments/tournament-screen')).TournamentScreen);
const OtherScreen = lazy(async () => (await import('./other-screens')).OtherScreen);

function Screen({ route }: { route: Route }): JSX.Element {
  if (route.screen === 'game') return <GameScreen key={route.id} id={route.id} isReview={route.isReview} />;
  if (route.screen === 'analysis') return <AnalysisScreen query={route.query} />;
  if (route.screen === 'tournament') return <TournamentScreen key={route.id} route={route} />;
  return route.screen === 'home' ? <Home /> : <OtherScreen route={route} />;
}

export function App(): JSX.Element {
  const route = useRoute();
  const [isHelpOpen, setHelpOpen] = useState(false);
  return (
    <>
      <header class="bar">
        <a class="brand" href={HOME}>
          <img src="icon.svg" alt="" width={26} height={26} />
          Scrabble
        </a>
        <nav aria-label="Site">
          <a class="button quiet roomy" href="docs/">
            API
          </a>
          <ThemeButton />
          <button class="quiet" onClick={() => setHelpOpen(true)}>
            Help
          </button>
          <AccountLink />
        </nav>
      </header>
      <main>
        <SignedOutNotice />
        <Screen route={route} />
      </main>
      {isHelpOpen && <Help onClose={() => setHelpOpen(false)} />}
    </>
  );
}
