/** The games and invitations that wait for the player. */
import type { GameSummary } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { allPages } from '../../client/pages';
import { byDeadline, isInvited } from '../../client/seats';
import { scoresText, tableText, whoseTurn } from '../../client/wording';

/** The nearest deadline comes first. */
export async function readInbox(client: ScrabbleClient): Promise<GameSummary[]> {
  if (!client.keyring.token) throw new Error('An inbox belongs to a player. Give --handle, --code or --token.');
  return (await allPages((page) => client.listGames({ ...page, waitingFor: 'me', sort: 'updated' }))).sort(byDeadline);
}

function standingOf(game: GameSummary): string {
  const due = game.deadline === null ? '' : ` until ${new Date(game.deadline).toLocaleString()}`;
  if (game.status === 'waiting') return isInvited(game) ? 'Invitation' : `Waits for your "ready"${due}`;
  return `${whoseTurn(game)}${due}`;
}

export function inboxLines(games: readonly GameSummary[]): string[] {
  const lines = games.map((game, index) => {
    const who = tableText(game, game.status === 'waiting' ? undefined : scoresText(game));
    return `${String(index + 1).padStart(3)}. ${game.id}  ${standingOf(game)}: ${who}`;
  });
  return lines.length > 0 ? lines : ['Nothing waits for you.'];
}
