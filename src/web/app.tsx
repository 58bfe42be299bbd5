import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GameScreen } from './game/game-page';
import { Help } from './help';
import { Home } from './home/home';
import { HOME, useRoute } from './route';
import { ThemeButton } from './theme';

export function App(): JSX.Element {
  const { gameId, isReview } = useRoute();
  const [isHelpOpen, setHelpOpen] = useState(false);
  return (
    <>
      <header class="bar">
        <a class="brand" href={HOME}>
          <img src="icon.svg" alt="" width={26} height={26} />
          Scrabble
        </a>
        <nav aria-label="Site">
          <a class="button quiet" href="docs/">
            API
          </a>
          <ThemeButton />
          <button class="quiet" onClick={() => setHelpOpen(true)}>
            Help
          </button>
        </nav>
      </header>
      <main>{gameId === undefined ? <Home /> : <GameScreen key={gameId} id={gameId} isReview={isReview} />}</main>
      {isHelpOpen && <Help onClose={() => setHelpOpen(false)} />}
    </>
  );
}
