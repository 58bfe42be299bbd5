import type { Stores } from '../../store/database';
import type { PlayerRow } from '../../store/player-store';
import { publish } from '../outbox/messages';
import { unknownToken, type Player } from '../players/player';
import { tokenIdOf } from '../players/tokens';

/** Every change to a player's tokens or password begins with this, so a token that has just been revoked changes nothing. */
export async function lockCaller({ players, tokens }: Stores, { id, token }: Player): Promise<PlayerRow> {
  const row = await players.lock(id);
  if (!row || !(await tokens.has(tokenIdOf(token)))) throw unknownToken();
  return row;
}

/** Every server then closes their streams. */
export async function revokeTokens(stores: Stores, tokenIds: readonly string[], now: number): Promise<void> {
  for (const id of tokenIds) await stores.tokens.delete(id);
  if (tokenIds.length > 0) await publish(stores, { type: 'tokens-revoked', tokenIds }, now);
}

/** Takes away all the player's codes, and every token but the one that is kept. */
export async function revokeAccess(stores: Stores, playerId: string, now: number, keptId?: string): Promise<void> {
  const tokenIds = (await stores.tokens.ofPlayer(playerId)).map(({ id }) => id).filter((id) => id !== keptId);
  await stores.tokens.trimCodes(playerId, 0);
  await revokeTokens(stores, tokenIds, now);
}
