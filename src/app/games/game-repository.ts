import { LRUCache } from 'lru-cache';
import type { Database, Stores } from '../../store/database';
import type { GameAge, GameStore } from '../../store/game-store';
import { MINUTE_MS } from '../../util/durations';
import { KeyedMutex } from '../../util/keyed-mutex';
import { Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { Time } from '../../util/time';
import { seatsHeld } from '../access/seats';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Recorder } from '../retries/recorder';
import type { Uptime } from '../scheduling/uptime';
import type { ChangeListener } from './change-listener';
import { recording, type CommandTarget, type Decide, type Sender } from './command';
import type { Game, GameLog } from './game';
import { gameFromRows } from './game-rows';
import { deleteGame, GameTransaction, type TransactionContext } from './game-transaction';

/** One transaction over any number of games. Lock them in the order of their ids. */
export interface GameBatch extends Pick<TransactionContext, 'stores' | 'now' | 'uptime'> {
  /** Undefined if there is no such game. */
  lock(id: string): Promise<GameTransaction | undefined>;
  create(log: GameLog): Promise<Game>;
}

export interface BatchOptions {
  /** What the batch is for. Batches for the same thing queue. */
  readonly lockedId: string;
  readonly actorId?: string;
  /** A listener that is not told of these changes, because the batch is its own. */
  readonly skipped?: ChangeListener;
}

const CACHED_GAMES = 1000;
/** As stored. In memory, a game takes about four times as much. */
const CACHED_BYTES = 16 * 1024 * 1024;
const IDLE_MS = 5 * MINUTE_MS;

function noSuchGame(id: string): Refusal {
  return new Refusal('not-found', `There is no game ${quoted(id)}.`);
}

/**
 * Loads games from their logs, and runs the transactions that change them. The cache holds only what has been committed,
 * and every use of it first asks the store for the game's version, since another process may have written.
 */
export class GameRepository implements OutboxConsumer {
  /** How many changes this process has committed. */
  changeCount = 0;
  private readonly senderQueues = new KeyedMutex();
  private readonly listeners: ChangeListener[] = [];
  private readonly cache: LRUCache<string, Game>;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly uptime: Uptime,
  ) {
    this.cache = new LRUCache({
      max: CACHED_GAMES,
      maxSize: CACHED_BYTES,
      sizeCalculation: ({ storedBytes }): number => storedBytes,
      ttl: IDLE_MS,
      ttlResolution: 0,
      updateAgeOnGet: true,
      perf: { now: (): number => time.monotonic() },
    });
  }

  get cachedCount(): number {
    return this.cache.size;
  }

  onChange(listener: ChangeListener): void {
    this.listeners.push(listener);
  }

  async get(id: string): Promise<Game> {
    const { games } = this.database.stores;
    const game = await this.load(games, id, await games.versionOf(id));
    if (!game) throw noSuchGame(id);
    return game;
  }

  /** The game as it was at that version. Of a deleted game, it may still have the last version. */
  findVersion(id: string, version: number): Promise<Game | undefined> {
    return this.load(this.database.stores.games, id, version);
  }

  /** What `logFrom` and `record` read and write stands or falls with the game. */
  async create(logFrom: (stores: Stores) => Promise<GameLog>, record?: Recorder<Game>): Promise<Game> {
    const committed = await this.database.transaction(async (stores) => {
      const log = await logFrom(stores);
      const transaction = await GameTransaction.create(this.contextFor(stores, log[0].ownerId), log);
      await record?.(stores, transaction.game);
      return transaction;
    });
    this.afterCommit(committed);
    return committed.game;
  }

  /**
   * One command: it locks the game, reads it, lets `decide` write, and commits. A refusal leaves nothing behind. With no
   * `sender`, the command is the server's own.
   */
  update<Result>(id: string, decide: Decide<Result>, sender?: Sender): Promise<Result> {
    if (!this.database.cluster) return this.transact(id, decide, sender);
    return this.senderQueues.run(`${id} ${this.queueOf(id, sender)}`, () => this.transact(id, decide, sender));
  }

  /** An `update` for a request. Its key, if it has one, is committed with the change. */
  run<Result>(target: CommandTarget<Result>, decide: Decide<Result>): Promise<Result> {
    return this.update(target.gameId, recording(decide, target.record), target);
  }

  async batch<Result>(
    { lockedId, actorId, skipped }: BatchOptions,
    work: (batch: GameBatch) => Promise<Result>,
  ): Promise<Result> {
    await this.uptime.catchUp();
    const opened: GameTransaction[] = [];
    const result = await this.database.transaction((stores) => {
      const listeners = this.listeners.filter((listener) => listener !== skipped);
      const context = { ...this.contextFor(stores, actorId), listeners };
      const open = (transaction: GameTransaction): GameTransaction => {
        opened.push(transaction);
        return transaction;
      };
      return work({
        ...context,
        lock: async (id) => {
          const game = await this.load(stores.games, id, await stores.games.lock(id));
          return game && open(new GameTransaction(context, game));
        },
        create: async (log) => open(await GameTransaction.create(context, log)).game,
      });
    }, lockedId);
    for (const committed of opened) this.afterCommit(committed);
    return result;
  }

  /** It looks again under the lock, since a move may have come after the game was found. It replays no log. */
  deleteIfUntouched({ key, id }: GameAge, since: number): Promise<boolean> {
    return this.database.transaction(async (stores) => {
      await stores.games.lock(id);
      const age = (await stores.games.agesAfter(key - 1, 1)).at(0);
      if (age?.id !== id || age.touchedAt > since) return false;
      await deleteGame(stores, id, this.time.now());
      return true;
    });
  }

  /** A deleted game stays cached until now, since the streams may have yet to send its last change. */
  consume(message: OutboxMessage): void {
    if (message.type === 'game-deleted') this.cache.delete(message.gameId);
  }

  /** The database may have come back from a backup or a replica, with other changes under the same versions. */
  resync(): void {
    this.cache.clear();
  }

  forgetIdleGames(): void {
    this.cache.purgeStale();
  }

  /**
   * Across a network, each command holds the game's lock for milliseconds. So each seat's player queues apart, and everyone
   * else together: a move then waits for one command of each, and not for a flood.
   */
  private queueOf(id: string, sender: Sender | undefined): string {
    if (!sender) return 'server';
    const [{ player }, game] = [sender, this.cache.peek(id)];
    return player && (!game || seatsHeld(game, player).length > 0) ? player.id : 'others';
  }

  private contextFor(stores: Stores, actorId: string | undefined): TransactionContext {
    return { stores, now: this.time.now(), uptime: this.uptime.now(), actorId, listeners: this.listeners };
  }

  private async transact<Result>(id: string, decide: Decide<Result>, sender?: Sender): Promise<Result> {
    await this.uptime.catchUp();
    const { committed, result } = await this.database.transaction(async (stores) => {
      const game = await this.load(stores.games, id, await stores.games.lock(id));
      if (!game) throw noSuchGame(id);
      const transaction = new GameTransaction(this.contextFor(stores, sender?.player?.id), game);
      return { committed: transaction, result: await decide(transaction) };
    }, id);
    this.afterCommit(committed);
    return result;
  }

  private async load(games: GameStore, id: string, version: number | undefined): Promise<Game | undefined> {
    if (version === undefined) return undefined;
    const cached = this.cache.get(id);
    if (cached?.version === version) return cached;
    const base = cached && cached.version < version ? cached : undefined;
    const rows = await games.readLog(id, base?.version ?? 0, version);
    if (rows.length === 0) return undefined;
    const game = gameFromRows(id, rows, base);
    this.remember(game);
    return game;
  }

  private afterCommit({ game, changeCount }: GameTransaction): void {
    this.changeCount += changeCount;
    this.remember(game);
  }

  private remember(game: Game): void {
    if (game.version > (this.cache.peek(game.id)?.version ?? 0)) this.cache.set(game.id, game);
  }
}
