import { LRUCache } from 'lru-cache';
import { Refusal } from '../core/refusal';
import { quoted } from '../core/text';
import type { Outcome } from '../rules/state';
import type { Change, Store } from '../store/store';
import { gameFromLog, summaryOf, type Game, type Log } from './game';
import { unguessableId } from './players';

const CACHED_GAMES = 1000;
const CACHED_EVENTS = 20_000;
/** Roughly, so that comments can be weighed as events. */
const EVENT_BYTES = 1000;

export function staleVersion({ version }: Pick<Game, 'version'>): Refusal {
  return new Refusal('stale-version', `The game has moved on, to version ${version}. Read it again before you act.`);
}

/** Loads games from their logs and appends to them. The cache holds only what the store has committed. */
export class GameRepository {
  private readonly cache = new LRUCache<string, Game>({
    max: CACHED_GAMES,
    maxSize: CACHED_EVENTS,
    sizeCalculation: ({ events, comments }): number =>
      events.length + Math.ceil(comments.join('').length / EVENT_BYTES),
  });

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  get(id: string): Game {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const log = this.store.readGame(id);
    if (!log) throw new Refusal('not-found', `There is no game ${quoted(id)}.`);
    const game = gameFromLog({ id, version: log.version, createdAt: log.createdAt }, log.events as unknown as Log);
    this.cache.set(id, game);
    return game;
  }

  /** Leaves the cache alone, since the caller's transaction may yet fail. */
  add(log: Log): Game {
    const game = gameFromLog({ id: unguessableId(), version: 1, createdAt: this.now() }, log);
    this.store.addGame(this.changeTo(game, log, game.createdAt), [game.ownerId]);
    return game;
  }

  /** Commits what a command made of `game`, unless the game has changed since. */
  commit(game: Game, { events, state }: Outcome): Game {
    const next = { ...game, version: game.version + 1, events: [...game.events, ...events], state };
    if (!this.store.append(this.changeTo(next, events, this.now()))) {
      // After a lost race the cache already holds the winner's game, and the log need not be replayed.
      if (this.cache.peek(game.id)?.version === game.version) this.cache.delete(game.id);
      throw staleVersion(this.get(game.id));
    }
    this.cache.set(game.id, next);
    return next;
  }

  delete({ id }: Game): void {
    this.store.deleteGame(id);
    this.cache.delete(id);
  }

  private changeTo(game: Game, events: readonly unknown[], at: number): Change {
    return { gameId: game.id, version: game.version, events, status: game.state.status, summary: summaryOf(game), at };
  }
}
