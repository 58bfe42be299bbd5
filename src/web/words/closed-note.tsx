import type { JSX } from 'preact';
import type { GameSummary } from '../../client/api';
import { mayCheckWords, mySeatsInPlay } from '../../client/seats';
import { playersOf } from '../../client/wording';
import type { MyGames } from '../home/listings';

/** A game in which looking words up would be cheating. One away from a table is the player's own affair, and may never end. */
export function gameClosingWords(mine: MyGames | undefined): GameSummary | undefined {
  return [...(mine?.due ?? []), ...(mine?.others.items ?? [])].find(
    (game) => game.shared && game.status === 'active' && mySeatsInPlay(game).length > 0 && !mayCheckWords(game),
  );
}

export function ClosedNote({ game, tool = 'Words' }: { game: GameSummary; tool?: string }): JSX.Element {
  return (
    <p class="note">
      {tool} is closed until your game with <bdi>{playersOf(game)}</bdi> is over, since an invalid word costs something
      there.
    </p>
  );
}
