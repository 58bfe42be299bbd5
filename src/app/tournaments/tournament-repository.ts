import { LRUCache } from 'lru-cache';
import type { Database, Stores } from '../../store/database';
import { KeyedMutex } from '../../util/keyed-mutex';
import { Refusal } from '../../util/refusal';
import type { Time } from '../../util/time';
import type { ChangeListener } from '../games/change-listener';
import type { GameBatch, GameRepository } from '../games/game-repository';
import { concernsTournament, type GameTransaction } from '../games/game-transaction';
import { MAX_TOURNAMENT_BYTES } from '../limits';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Caller } from '../players/player';
import { unguessableId } from '../players/tokens';
import type { Recorder } from '../retries/recorder';
import { eventsFromGame } from './game-results';
import { noSuchTournament } from './lookups';
import { newTournament, tournamentFromRows } from './replay';
import type { Tournament, TournamentCreated } from './tournament';
import { TournamentTransaction } from './tournament-transaction';

export interface TournamentCommand<Result> {
  readonly tournamentId: string;
  /** Left out for the server's own acts, and for a caller with no token. */
  readonly player?: Caller;
  readonly record?: Recorder<Result>;
}

export interface TournamentWork<Result> {
  /** It runs before anything is locked, and again afterwards. It may refuse, and gives the games that `decide` needs. */
  readonly check: (tournament: Tournament) => readonly string[];
  readonly decide: (transaction: TournamentTransaction, games: GameBatch) => Promise<Result> | Result;
}

const CACHED_TOURNAMENTS = 200;
const CACHED_BYTES = 2 * MAX_TOURNAMENT_BYTES;
const TRIES = 5;

/** Rolls a command back, because what it prepared from an earlier read no longer fits the tournament. */
export class Outdated extends Error {}

/** Runs `attempt` again while it is `Outdated`. */
export async function untilCurrent<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tries = 0; tries < TRIES; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Outdated)) throw error;
    }
  }
  throw new Refusal('busy', 'The tournament keeps changing. Try again in a moment.');
}

/** Loads tournaments from their logs, and runs the transactions that change them. The cache holds only what is committed. */
export class TournamentRepository implements OutboxConsumer {
  private readonly cache = new LRUCache<string, Tournament>({
    max: CACHED_TOURNAMENTS,
    maxSize: CACHED_BYTES,
    sizeCalculation: ({ storedBytes }): number => storedBytes,
  });
  /** After a restart every entrant comes back at once. One of them replays the log, and the rest find it cached. */
  private readonly loading = new KeyedMutex();

  constructor(
    private readonly database: Database,
    private readonly games: GameRepository,
    private readonly time: Time,
  ) {
    games.onChange(this.followGame);
  }

  async find(id: string): Promise<Tournament | undefined> {
    const { stores } = this.database;
    const version = await stores.tournaments.versionOf(id);
    return this.loading.run(id, async () => {
      const tournament = await this.load(stores, id, version);
      if (tournament) this.remember(tournament);
      else this.cache.delete(id);
      return tournament;
    });
  }

  async get(id: string): Promise<Tournament> {
    const tournament = await this.find(id);
    if (!tournament) throw noSuchTournament(id);
    return tournament;
  }

  /** For a transaction that only reads it. */
  async findIn(stores: Stores, id: string): Promise<Tournament | undefined> {
    return this.load(stores, id, await stores.tournaments.versionOf(id));
  }

  create(
    created: TournamentCreated,
    first: (stores: Stores) => Promise<void>,
    record?: Recorder<Tournament>,
  ): Promise<Tournament> {
    return this.database.transaction(async (stores) => {
      await first(stores);
      const now = this.time.now();
      const tournament = newTournament(unguessableId(), created, now);
      const transaction = new TournamentTransaction(stores, now, tournament, new Map(), created);
      await transaction.save();
      await record?.(stores, transaction.tournament);
      return transaction.tournament;
    });
  }

  /** One command. A game's own change locks the game and then its tournament, so this takes them in that order too. */
  update<Result>(command: TournamentCommand<Result>, work: TournamentWork<Result>): Promise<Result> {
    return untilCurrent(() => this.tryUpdate(command, work));
  }

  /** An `update` that is tried once. */
  async tryUpdate<Result>(
    command: TournamentCommand<Result>,
    { check, decide }: TournamentWork<Result>,
  ): Promise<Result> {
    const { tournamentId: id, player, record } = command;
    const gameIds = check(await this.get(id)).toSorted();
    const options = { lockedId: id, actorId: player?.id, skipped: this.followGame };
    const { result, tournament } = await this.games.batch(options, async (batch) => {
      const { stores, now } = batch;
      const locked = new Map<string, GameTransaction>();
      for (const gameId of gameIds) {
        const game = await batch.lock(gameId);
        if (game) locked.set(gameId, game);
      }
      const current = await this.load(stores, id, await stores.tournaments.lock(id));
      if (!current) throw noSuchTournament(id);
      if (!check(current).every((gameId) => gameIds.includes(gameId))) throw new Outdated();
      const transaction = new TournamentTransaction(stores, now, current, locked);
      const decided = await decide(transaction, batch);
      await transaction.save();
      await record?.(stores, decided);
      return { result: decided, tournament: transaction.tournament };
    });
    this.remember(tournament);
    return result;
  }

  /** A game's transaction cannot fill the cache, so without this each result would replay more of the log. */
  async consume(message: OutboxMessage): Promise<void> {
    if (message.type === 'tournament-changed') await this.find(message.tournamentId);
  }

  /** The database may have come back from a backup or a replica, with other changes under the same versions. */
  resync(): void {
    this.cache.clear();
  }

  /** A result is stored in the transaction that ends its game, so it counts exactly once. */
  private readonly followGame: ChangeListener = async ({ stores, before, game, now }) => {
    if (!game.tournament || !before || !concernsTournament(before, game)) return;
    const tournament = await this.findIn(stores, game.tournament.id);
    if (!tournament) return;
    const transaction = new TournamentTransaction(stores, now, tournament);
    transaction.add(...eventsFromGame(tournament, game));
    await transaction.save();
  };

  private async load({ tournaments }: Stores, id: string, version?: number): Promise<Tournament | undefined> {
    if (version === undefined) return undefined;
    const cached = this.cache.get(id);
    if (cached && cached.version >= version) return cached;
    return tournamentFromRows(id, await tournaments.readLog(id, cached?.version ?? 0, version), cached);
  }

  private remember(tournament: Tournament): void {
    if (tournament.version > (this.cache.peek(tournament.id)?.version ?? 0)) this.cache.set(tournament.id, tournament);
  }
}
