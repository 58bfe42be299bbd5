import type { BlockRow } from '../../store/block-store';
import type { Database } from '../../store/database';
import { invalidField, isRefusal, Refusal } from '../../util/refusal';
import type { Time } from '../../util/time';
import { isInvitedTo } from '../access/seats';
import { listGames } from '../games/game-list';
import { MAX_BLOCKS, MAX_PAGE_SIZE } from '../limits';
import type { Player } from '../players/player';
import { holdPlayer } from '../players/player-service';
import type { TableService } from '../tables/table-service';
import { handleKeyOf, noSuchAccount, requireAccount } from './handles';

/** A blocked account can neither invite the player nor join their tables. */
export class BlockService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly tables: TableService,
  ) {}

  list(player: Player): Promise<BlockRow[]> {
    return this.database.stores.blocks.ofPlayer(player.id);
  }

  async block(player: Player, handle: string): Promise<void> {
    const { id } = await requireAccount(this.database.stores.players, handle);
    if (id === player.id) throw invalidField('handle', 'is your own');
    await this.database.transaction(async (stores) => {
      await holdPlayer(stores, player);
      await stores.blocks.add(player.id, id, this.time.now());
      if ((await stores.blocks.ofPlayer(player.id)).length > MAX_BLOCKS) {
        throw new Refusal('too-large', `You may block ${MAX_BLOCKS} accounts. Unblock one first.`);
      }
    });
    await this.declineInvitations(player, id);
  }

  async unblock(player: Player, handle: string): Promise<void> {
    const blocked = await this.database.stores.players.findByHandle(handleKeyOf(handle));
    if (!blocked) throw noSuchAccount(handle);
    await this.database.transaction(({ blocks }) => blocks.delete(player.id, blocked.id));
  }

  private async declineInvitations(player: Player, inviterId: string, cursor?: string): Promise<void> {
    const query = { status: 'waiting', waitingFor: 'me', limit: MAX_PAGE_SIZE, cursor } as const;
    const { items, nextCursor } = await listGames(this.database.stores.games, player, query);
    for (const { id: gameId, summary } of items) {
      if (summary.ownerId !== inviterId || !summary.seats.some((seat) => isInvitedTo(player, seat))) continue;
      await this.tables.decline({ gameId, player }).catch((error: unknown) => {
        // The invitation has gone meanwhile.
        if (!isRefusal(error, 'not-found', 'forbidden')) throw error;
      });
    }
    if (nextCursor) await this.declineInvitations(player, inviterId, nextCursor);
  }
}
