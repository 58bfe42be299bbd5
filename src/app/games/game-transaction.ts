import type { Stores } from '../../store/database';
import type { GameChange } from '../../store/game-store';
import { DAY_MS } from '../../util/durations';
import { barredBoardOf } from '../access/fair-play';
import { publish } from '../outbox/messages';
import { unguessableId } from '../players/tokens';
import { rateGame } from '../ratings/rate-game';
import { deadlineOf, dueAt } from '../scheduling/due';
import type { ChangeListener } from './change-listener';
import { gameFromLog, invitedIdsOf, memberIdsOf, withChange, type Game, type GameLog, type LoggedEvent } from './game';
import { requireWithinSizeLimits } from './game-size';
import { summaryOf } from './summary';

/** A command reads the time once, so it is either in time or late, whether or not a timer has fired. */
export interface TransactionContext {
  readonly stores: Stores;
  readonly now: number;
  readonly uptime: number;
  readonly actorId?: string;
  readonly listeners: readonly ChangeListener[];
}

/** For this long, a player's stream that resumes is told of a game that has left their list. */
const KEEP_REMOVALS_MS = 30 * DAY_MS;
const REMOVALS_DELETED_AT_A_TIME = 20;

/** Gives each player's number for this change. They must be locked. */
async function numberChange(
  { changes }: Stores,
  gameId: string,
  playerIds: readonly string[],
  stayingIds: readonly string[],
  now: number,
): Promise<Record<string, number>> {
  const numbers: Record<string, number> = {};
  for (const id of playerIds) numbers[id] = await changes.add(id, gameId, !stayingIds.includes(id), now);
  if (playerIds.length > stayingIds.length) {
    await changes.deleteRemovalsBefore(now - KEEP_REMOVALS_MS, REMOVALS_DELETED_AT_A_TIME);
  }
  return numbers;
}

export async function deleteGame(stores: Stores, gameId: string, now: number): Promise<void> {
  const memberIds = await stores.games.memberIdsOf(gameId);
  await stores.changes.lockPlayers(memberIds);
  await stores.games.delete(gameId);
  const changeNumbers = await numberChange(stores, gameId, memberIds, [], now);
  await publish(stores, { type: 'game-deleted', gameId, changeNumbers }, now);
}

/** A tournament knows who is ready at each table, and whether it has started, is paused or is over. */
export function concernsTournament(before: Game, { state, isPaused, seats }: Game): boolean {
  const { status } = state;
  return (
    status !== before.state.status || isPaused !== before.isPaused || (status === 'waiting' && seats !== before.seats)
  );
}

/** What one command may do to one game. All of it is committed together, or none. */
export class GameTransaction {
  readonly stores: Stores;
  readonly now: number;
  readonly uptime: number;
  changeCount = 0;

  /** `game` is the game as this transaction has left it so far. */
  constructor(
    private readonly context: TransactionContext,
    public game: Game,
  ) {
    ({ stores: this.stores, now: this.now, uptime: this.uptime } = context);
  }

  /** Stores a game that is new. */
  static async create(context: TransactionContext, log: GameLog): Promise<GameTransaction> {
    const json = JSON.stringify(log);
    const game = gameFromLog(
      { id: unguessableId(), version: 1, createdAt: context.now, storedBytes: json.length },
      log,
    );
    const transaction = new GameTransaction(context, game);
    const [change, memberIds] = [transaction.changeTo(game, json, true), memberIdsOf(game)];
    await context.stores.changes.lockPlayers(memberIds);
    await context.stores.games.add(change);
    await transaction.afterChange(change, memberIds, []);
    return transaction;
  }

  /** Adds the events as the game's next version, and gives the game. */
  async append(given: readonly LoggedEvent[]): Promise<Game> {
    const { game: before, stores, now } = this;
    requireWithinSizeLimits(before, given);
    let [events, json] = [given, JSON.stringify(given)];
    let game = withChange(before, events, json.length, now);
    const concernedIds = [...new Set([...memberIdsOf(before), ...memberIdsOf(game)])];
    if (game.tournament && concernsTournament(before, game)) await stores.tournaments.lock(game.tournament.id);
    await stores.changes.lockPlayers(concernedIds);
    if (game.rated && game.state.status === 'finished' && before.state.status !== 'finished') {
      events = [...given, await rateGame(stores, game, now)];
      json = JSON.stringify(events);
      game = withChange(before, events, json.length, now);
    }
    const change = this.changeTo(game, json, game.seats !== before.seats);
    if (!(await stores.games.append(change))) throw new Error(`The game ${game.id} changed while it was locked.`);
    this.game = game;
    await this.afterChange(change, concernedIds, events, before);
    return game;
  }

  /** Stores another game too, which is new and has no player that this one lacks. */
  async createAnother(log: GameLog): Promise<Game> {
    await this.stores.changes.lockPlayers(memberIdsOf(this.game));
    const { game } = await GameTransaction.create(this.context, log);
    this.changeCount += 1;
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
      listed: game.table?.listed === true && game.seats.some((seat) => seat.kind === 'open' && !seat.invite),
      dueAt: dueAt(game) ?? null,
      barredBoard: barredBoardOf(game),
      memberIds: hasNewSeats ? memberIdsOf(game) : undefined,
      invitations: hasNewSeats ? { inviterId: game.ownerId, playerIds: invitedIdsOf(game) } : undefined,
      awaitedIds: summary.awaitedIds,
      at: this.now,
      updatedAt: game.updatedAt,
    };
  }

  private async afterChange(
    { gameId, version, dueAt: due }: GameChange,
    concernedIds: readonly string[],
    events: readonly LoggedEvent[],
    before?: Game,
  ): Promise<void> {
    const { game, stores, now, uptime } = this;
    const { listeners, actorId } = this.context;
    this.changeCount += 1;
    // After a crash, the uptime must not be behind the time that this game has been charged, or has waited.
    if ((deadlineOf(game) ?? game.windowEnd) !== undefined) await stores.schedule.saveUptime(uptime);
    const changeNumbers = await numberChange(stores, gameId, concernedIds, memberIdsOf(game), now);
    for (const listener of listeners) await listener({ stores, before, game, events, now, uptime, actorId });
    await publish(stores, { type: 'game-changed', gameId, version, dueAt: due ?? undefined, changeNumbers }, now);
  }
}
