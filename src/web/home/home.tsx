import type { JSX } from 'preact';
import { GameList } from './game-list';
import { NewGame } from './new-game';

export function Home(): JSX.Element {
  return (
    <div class="columns">
      <NewGame />
      <div class="stack">
        <GameList title="My games" open={false} whenEmpty="The games that you start or join wait for you here." />
        <GameList title="Open tables" open whenEmpty="Nobody is waiting. Open a table, and it shows here." />
      </div>
    </div>
  );
}
