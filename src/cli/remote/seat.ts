/** Taking a seat on a running server, and finding it again. */
import type { Game, JoinRequest } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { isRefusal } from '../../client/errors';
import type { LiveGame } from '../../client/live-game';
import { persist } from '../../client/retry';
import { isSeated } from '../../client/seats';
import type { Connection } from './connection';

/**
 * Sends a request that is safe to repeat once there is a token, so it makes a player first. With no name `given`, a known
 * player goes by their own and a new one by `fallback`, with a number if that is taken.
 */
export async function withFreeName<Answer>(
  client: ScrabbleClient,
  given: string | undefined,
  fallback: string,
  request: (name: string) => Promise<Answer>,
): Promise<Answer> {
  const player = await (client.keyring.token ? client.me() : client.createPlayer(given ?? fallback));
  for (let attempt = 1; ; attempt++) {
    const name = given ?? (attempt === 1 ? player.name : `${player.name} ${attempt}`);
    try {
      return await persist(() => request(name));
    } catch (error) {
      if (given !== undefined || !isRefusal(error, 'name-taken')) throw error;
    }
  }
}

export async function takeSeat(
  client: ScrabbleClient,
  id: string,
  request: JoinRequest,
  fallback: string,
): Promise<Game> {
  // A wrong address or id fails here at once.
  await client.game(id);
  return (await withFreeName(client, request.name, fallback, (name) => client.join(id, { ...request, name }))).game;
}

/**
 * Stops following a game, and says how things stand. A table that waits must not wait for a guest or a bot that has gone,
 * but a person with an account may come back days later.
 */
export async function leaveRemoteGame(live: LiveGame, lastKnown: Game, { comeBack }: Connection): Promise<string[]> {
  const { client, id, state } = live;
  const { game = lastKnown, failure } = state;
  live.stop();
  if (failure !== undefined || game.status === 'finished' || !(isSeated(game) || game.owned)) return [];
  const keepsSeat =
    game.owned || game.tournament !== null || game.seats.some(({ mine, player, bot }) => mine && player && !bot);
  const hasLeft = game.status === 'waiting' && !keepsSeat && (await client.leave(id).catch(() => undefined));
  if (hasLeft) return ['The seat is open again.'];
  return [`The server keeps the game. To come back to it: --url ${client.url} --game ${id}${comeBack()}`];
}
