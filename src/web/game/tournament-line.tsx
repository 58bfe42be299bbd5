import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { tournamentLink } from '../route';

/** Names a game's tournament and round, and leads back there. */
export function TournamentLine({ game: { tournament } }: { game: Game }): JSX.Element | null {
  return (
    tournament && (
      <a class="tournament-line" href={tournamentLink(tournament.id)}>
        <span aria-hidden="true">←</span> <bdi>{tournament.name}</bdi> <span>· Round {tournament.round}</span>
      </a>
    )
  );
}
