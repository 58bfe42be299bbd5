import type { Stores } from '../../store/database';
import type { GameChange } from '../../store/game-store';
import { publish } from '../outbox/messages';
import { deadlineOf, dueAt } from '../scheduling/due';
import { withChange, type Game, type LoggedEvent } from './game';
import { requireWithinSizeLimits } from './game-size';
import { summaryOf } from './summary';

function memberIdsOf({ ownerId, seats }: Game): string[] {
  return [...new Set([ownerId, ...seats.flatMap((seat) => (seat.kind === 'human' ? seat.playerId : []))])];
}

export async function deleteGame(stores: Stores, gameId: string, now: number): Promise<void> {
  await stores.games.delete(gameId);
  await publish(stores, { type: 'game-deleted', gameId }, now);
}

/** What one command may do to one game. All of it is committed together, or none. */
export class GameTransaction {
  /** The game as this transaction has left it so far. */
  game: Game;
  changeCount = 0;

  /** A command reads the time once, so it is either in time or late, whether or not a timer has fired. */
  constructor(
    readonly stores: Stores,
    game: Game,
    readonly now: number,
    readonly uptime: number,
  ) {
    this.game = game;
  }

  /** Stores a game that is new. `log` is its first change, as JSON. */
  async insert(log: string): Promise<void> {
    const change = this.changeTo(this.game, log, true);
    await this.stores.games.add(change);
    await this.afterChange(change);
  }

  /** Adds the events as the game's next version, and gives the game. */
  async append(events: readonly LoggedEvent[]): Promise<Game> {
    const before = this.game;
    requireWithinSizeLimits(before, events);
    const json = JSON.stringify(events);
    const game = withChange(before, events, json.length);
    const change = this.changeTo(game, json, game.seats !== before.seats);
    if (!(await this.stores.games.append(change))) throw new Error(`The game ${game.id} changed while it was locked.`);
    this.game = game;
    await this.afterChange(change);
    return game;
  }

  delete(): Promise<void> {
    return deleteGame(this.stores, this.game.id, this.now);
  }

  private changeTo(game: Game, events: string, hasNewSeats: boolean): GameChange {
    const summary = summaryOf(game);
    return {
      gameId: game.id,
      version: game.version,
      events,
      status: game.state.status,
      summary,
      listed: game.table?.listed === true && game.seats.some(({ kind }) => kind === 'open'),
      dueAt: dueAt(game) ?? null,
      memberIds: hasNewSeats ? memberIdsOf(game) : undefined,
      awaitedIds: summary.awaitedIds,
      at: this.now,
    };
  }

  private async afterChange({ gameId, version, dueAt: due }: GameChange): Promise<void> {
    this.changeCount += 1;
    // After a crash, the uptime must not be behind the time that this game has been charged, or has waited.
    if ((deadlineOf(this.game) ?? this.game.windowEnd) !== undefined)
      await this.stores.schedule.saveUptime(this.uptime);
    await publish(this.stores, { type: 'game-changed', gameId, version, dueAt: due ?? undefined }, this.now);
  }
}
