/** Taking a seat on a running server, and finding it again. */
import type { Game, JoinRequest } from '../client/api';
import type { ScrabbleClient } from '../client/client';
import { isRefusal } from '../client/errors';
import type { LiveGame } from '../client/live-game';
import { persist } from '../client/retry';

/** With no `name`, a known player goes by their own and a new one by `fallback`, with a number if that is taken. */
export async function takeSeat(
  client: ScrabbleClient,
  id: string,
  request: JoinRequest,
  fallback: string,
): Promise<Game> {
  // A wrong address or id fails here at once. With a token in hand, joining is then safe to try again.
  await client.game(id);
  const player = await (client.keyring.token ? client.me() : client.createPlayer(request.name ?? fallback));
  for (let attempt = 1; ; attempt++) {
    const name = request.name ?? (attempt === 1 ? player.name : `${player.name} ${attempt}`);
    try {
      return (await persist(() => client.join(id, { ...request, name }))).game;
    } catch (error) {
      if (request.name !== undefined || !isRefusal(error, 'name-taken')) throw error;
    }
  }
}

/** A token that the user gave is not printed: it may have been kept out of the logs on purpose. */
export function wayBack({ client, id }: LiveGame, hadToken: boolean): string {
  const token = hadToken ? ', with the same token' : ` --token ${client.keyring.token ?? ''}`;
  return `The seat is kept. To take it again: --url ${client.url} --game ${id}${token}`;
}
