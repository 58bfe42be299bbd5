import { LRUCache } from 'lru-cache';
import type { Change, Store } from '../../store/game-store';
import { MINUTE_MS } from '../../util/durations';
import { Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { unguessableId } from '../players/player-service';
import { deadlineOf, dueAt } from '../scheduling/due';
import type { Time, Uptime } from '../scheduling/uptime';
import { gameFromLog, withEvents, type Game, type GameLog, type LoggedEvent } from './game';
import { requireRoom } from './game-size';
import { summaryOf } from './summary';

const CACHED_GAMES = 1000;
/** As stored. In memory, a game takes about four times as much. */
const CACHED_BYTES = 16 * 1024 * 1024;
const IDLE_MS = 5 * MINUTE_MS;

/** Hears of each change, once it has been committed. */
export interface GameListener {
  changed(game: Game): void;
  deleted(gameId: string): void;
}

export interface RepositoryParts {
  readonly store: Store;
  readonly time: Time;
  readonly uptime: Uptime;
  readonly reportError: (error: unknown) => void;
}

export function staleVersion({ version }: Pick<Game, 'version'>): Refusal {
  return new Refusal('stale-version', `The game has moved on, to version ${version}. Read it again before you act.`);
}

function memberIdsOf({ ownerId, seats }: Game): string[] {
  return [...new Set([ownerId, ...seats.flatMap((seat) => (seat.kind === 'human' ? seat.playerId : []))])];
}

function changeTo(game: Game, events: string, at: number, memberIds: string[] | undefined): Change {
  return {
    gameId: game.id,
    version: game.version,
    events,
    status: game.state.status,
    summary: summaryOf(game),
    listed: game.table?.listed === true && game.seats.some(({ kind }) => kind === 'open'),
    dueAt: dueAt(game) ?? null,
    memberIds,
    at,
  };
}

/** Loads games from their logs and appends to them. The cache holds only what the store has committed. */
export class GameRepository {
  /** How many changes have been committed since the start. */
  changeCount = 0;
  private readonly listeners: GameListener[] = [];
  private readonly cache: LRUCache<string, Game>;

  constructor(private readonly parts: RepositoryParts) {
    this.cache = new LRUCache({
      max: CACHED_GAMES,
      maxSize: CACHED_BYTES,
      sizeCalculation: ({ storedBytes }): number => storedBytes,
      ttl: IDLE_MS,
      ttlResolution: 0,
      updateAgeOnGet: true,
      perf: { now: (): number => parts.time.monotonic() },
    });
  }

  get cachedCount(): number {
    return this.cache.size;
  }

  listen(listener: GameListener): void {
    this.listeners.push(listener);
  }

  get(id: string): Game {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const log = this.parts.store.readGame(id);
    if (!log) throw new Refusal('not-found', `There is no game ${quoted(id)}.`);
    const { version, createdAt, changes } = log;
    const storedBytes = changes.reduce((sum, { length }) => sum + length, 0);
    const events = changes.flatMap((change) => JSON.parse(change) as unknown[]);
    const game = gameFromLog({ id, version, createdAt, storedBytes }, events as unknown as GameLog);
    this.cache.set(id, game);
    return game;
  }

  /** `alongside` makes other writes, which stand or fall with this one. */
  add(log: GameLog, alongside?: () => void): Game {
    const [json, createdAt] = [JSON.stringify(log), this.parts.time.now()];
    const game = gameFromLog({ id: unguessableId(), version: 1, createdAt, storedBytes: json.length }, log);
    return this.save(game, () => {
      alongside?.();
      this.parts.store.addGame(changeTo(game, json, createdAt, memberIdsOf(game)));
    });
  }

  /** Commits what a command made of `game`, unless the game has changed since. */
  commit(game: Game, events: readonly LoggedEvent[], alongside?: () => void): Game {
    requireRoom(game, events);
    const json = JSON.stringify(events);
    const next = {
      ...withEvents(game, events),
      version: game.version + 1,
      storedBytes: game.storedBytes + json.length,
    };
    const memberIds = next.seats === game.seats ? undefined : memberIdsOf(next);
    return this.save(next, () => {
      alongside?.();
      if (this.parts.store.append(changeTo(next, json, this.parts.time.now(), memberIds))) return;
      // After a lost race the cache already holds the winner's game, and the log need not be replayed.
      if (this.cache.peek(game.id)?.version === game.version) this.cache.delete(game.id);
      throw staleVersion(this.get(game.id));
    });
  }

  delete(id: string): void {
    this.parts.store.deleteGame(id);
    this.cache.delete(id);
    this.tell((listener) => listener.deleted(id));
  }

  forgetIdleGames(): void {
    this.cache.purgeStale();
  }

  private save(game: Game, write: () => void): Game {
    this.parts.store.transaction(() => {
      write();
      // After a crash, the uptime must not be behind the time that this game has been charged.
      if (deadlineOf(game) !== undefined) this.parts.uptime.save();
    });
    this.changeCount += 1;
    this.cache.set(game.id, game);
    this.tell((listener) => listener.changed(game));
    return game;
  }

  /** The change is on disk by now, so a listener's fault must not look like its failure. */
  private tell(news: (listener: GameListener) => void): void {
    for (const listener of this.listeners) {
      try {
        news(listener);
      } catch (error) {
        this.parts.reportError(error);
      }
    }
  }
}
