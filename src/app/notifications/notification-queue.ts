import type { Stores } from '../../store/database';
import type { NewNotification } from '../../store/notification-store';
import type { Game } from '../games/game';
import { publish } from '../outbox/messages';
import { unguessableId } from '../players/tokens';
import type { Channel } from './channel';
import type { Notice } from './notices';

/** Writes notices down for each channel, in the transaction of what they tell of. A crash then loses both or neither. */
export async function enqueue(
  stores: Stores,
  channels: readonly Channel[],
  game: Game,
  notices: readonly Notice[],
  now: number,
): Promise<void> {
  const rows: NewNotification[] = [];
  for (const { type, playerId, fromId = null } of notices) {
    const facts = { gameId: game.id, type, playerId, fromId, turnCount: game.state.turns.length, createdAt: now };
    for (const channel of channels) {
      for (const address of await channel.addressesOf(stores, playerId))
        rows.push({ id: unguessableId(), ...address, ...facts });
    }
  }
  for (const row of rows) await stores.notifications.add(row);
  if (rows.length > 0) await publish(stores, { type: 'notifications-queued' }, now);
}
