import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSummary } from '../../client/api';
import { GameRows } from '../home/game-rows';
import { Button } from '../ui/controls';

/** Games against the computer that were left unfinished must not push the rest of the screen away. */
const FEW = 4;

/** The games that wait for the player. One with other people or a deadline in it is never folded away. */
export function DueGames({ games }: { games: readonly GameSummary[] }): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const shown = games.filter(({ shared, deadline }, rank) => showsAll || rank < FEW || shared || deadline !== null);
  return (
    <section class="card stack" aria-label="Waiting for you">
      <h2>Waiting for you</h2>
      <GameRows games={shown} place="home" />
      {shown.length < games.length && <Button onClick={() => setShowsAll(true)}>Show all {games.length}</Button>}
    </section>
  );
}
