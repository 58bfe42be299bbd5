import { setImmediate as nextTick } from 'node:timers/promises';
import type { PlayerRow } from '../../store/player-store';
import { KeyedMutex } from '../../util/keyed-mutex';
import { isRefusal } from '../../util/refusal';
import type { Cancel } from '../../util/time';
import { holds, isInvitedTo, seatsHeld, seatsKeptFor } from '../access/seats';
import { repeat, reportUnlessBusy, type BackgroundDependencies } from '../background';
import type { Game } from '../games/game';
import type { GameTransaction } from '../games/game-transaction';
import { DELETED_NAME } from '../games/seat-identity';
import type { TurnCommitter } from '../moves/turn-committer';
import { changeSeats, seatChange } from '../tables/seat-changes';
import type { TournamentUpkeep } from '../tournaments/upkeep';

const CHECK_EVERY_MS = 1000;

function lacksHandle({ seats }: Game, player: PlayerRow): boolean {
  return seats.some((seat) =>
    seat.kind === 'open'
      ? isInvitedTo(player, seat) && !seat.invite?.handle
      : seat.kind === 'human' && holds(player, seat) && !seat.handle,
  );
}

/** Nobody else has played in it, or can. */
function isOwnAlone({ ownerId, seats, state }: Game, { id }: PlayerRow): boolean {
  return (
    ownerId === id &&
    (state.status === 'waiting' || seats.every((seat) => seat.kind !== 'human' || holds({ id }, seat)))
  );
}

/**
 * Brings a player's games into line once they have become an account, been banned or been deleted. Each game has a
 * transaction of its own, and the player's row says that work is left, so a crash or another server picks it up.
 */
export class PlayerGamesJob {
  private readonly running = new KeyedMutex();
  private stopChecking: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly turns: TurnCommitter,
    private readonly tournaments: TournamentUpkeep,
  ) {}

  start(): void {
    this.stopChecking = repeat(this.dependencies, CHECK_EVERY_MS, async () => {
      for (const id of await this.dependencies.database.stores.players.idsWithPendingChanges()) await this.runFor(id);
    });
  }

  stop(): void {
    this.stopChecking?.();
    this.stopChecking = undefined;
  }

  /** It never rejects. What it leaves undone, the next check does. */
  runFor(playerId: string): Promise<void> {
    return this.running.run(playerId, () => this.updateGames(playerId)).catch(reportUnlessBusy(this.dependencies));
  }

  private async updateGames(playerId: string): Promise<void> {
    const { database, reportError } = this.dependencies;
    const player = await database.stores.players.find(playerId);
    if (!player?.pendingChanges) return;
    const isDeleted = player.standing === 'deleted';
    // This comes first, so that no later round seats the player again.
    if (player.standing !== 'active') await this.tournaments.removePlayer(player);
    const chattedIn = isDeleted ? await database.stores.chat.gameIdsOf(playerId) : [];
    for (const gameId of new Set([...(await database.stores.games.idsOfPlayer(playerId)), ...chattedIn])) {
      if (!this.stopChecking) return;
      await this.turns
        .update(gameId, (transaction) => this.updateGame(transaction, player))
        .catch((error: unknown) => {
          if (isRefusal(error, 'busy')) throw error;
          // One damaged game must not hold up the rest.
          if (!isRefusal(error, 'not-found')) reportError(error);
        });
      // SQLite answers without a turn of the event loop, so other requests would wait for all the games.
      await nextTick();
    }
    await database.transaction(async ({ players, ratings }) => {
      if (isDeleted) await ratings.deleteAllOf(playerId);
      await players.clearPendingChanges(playerId, player.pendingChanges);
    });
  }

  private async updateGame(transaction: GameTransaction, player: PlayerRow): Promise<void> {
    const { game } = transaction;
    const { id: playerId, handle, standing } = player;
    if (standing === 'active') {
      if (handle && lacksHandle(game, player)) await transaction.append([{ type: 'account-made', playerId, handle }]);
      return;
    }
    // A ban can be lifted, so it deletes no game that has begun.
    if (isOwnAlone(game, player) && (standing === 'deleted' || game.state.status === 'waiting')) {
      return transaction.delete();
    }
    if (game.table) await this.giveUpSeats(transaction, playerId);
    if (standing === 'deleted') await this.erase(transaction, playerId);
  }

  private async giveUpSeats(transaction: GameTransaction, playerId: string): Promise<void> {
    const { game } = transaction;
    const own = [...seatsHeld(game, { id: playerId }), ...seatsKeptFor(game, { id: playerId })];
    const freed = own.map((seat) => seatChange(seat, { kind: 'open' }));
    // A seat in a tournament is never opened. The player's withdrawal forfeits a table that waits.
    if (game.state.status === 'waiting') return changeSeats(transaction, game.tournament ? [] : freed);
    for (const seat of own) {
      const now = transaction.game.state;
      if (now.status === 'active' && !now.seats[seat].out)
        await this.turns.takeTurn(transaction, seat, { type: 'resign' });
    }
  }

  private async erase(transaction: GameTransaction, playerId: string): Promise<void> {
    if (transaction.game.erasedIds.includes(playerId)) return;
    const { id, seats } = await transaction.append([{ type: 'player-erased', playerId }]);
    const name = seats.find((seat) => holds({ id: playerId }, seat))?.name ?? DELETED_NAME;
    await transaction.stores.chat.rename(id, playerId, name);
  }
}
