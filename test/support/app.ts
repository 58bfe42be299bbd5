/** The app layer with no HTTP and no threads, for tests that must control every race. */
import { setImmediate as nextTick } from 'node:timers/promises';
import type { GameOptions } from '../../src/app/games/new-game';
import type { Player } from '../../src/app/players/player';
import { createServices, type Services } from '../../src/app/services';
import { readSettings } from '../../src/server/settings';
import type { Database, Stores } from '../../src/store/database';
import { SqliteDatabase } from '../../src/store/sqlite/sqlite-database';
import { JOBS } from '../../src/workers/jobs';
import { NO_REAL_PUSH } from './api';
import { FakeTime } from './fake-time';
import { catalog } from './table';

type GameRef = { gameId: string };

export class TestApp {
  readonly time = new FakeTime(false);
  readonly errors: unknown[] = [];
  /** What each search was allowed. */
  readonly jobOptions: unknown[] = [];
  services!: Services;
  /** Each search waits for this first. */
  beforeSearch: () => Promise<void> = async () => {};
  /** What each computer's search is said to have taken. */
  searchMs = 0;
  private wakeRelay = () => {};

  private constructor(
    private readonly environment: Record<string, string>,
    readonly database: Database,
  ) {
    database.watchOutbox(() => this.wakeRelay());
  }

  static async start(environment = {}, database: Database = new SqliteDatabase(':memory:')) {
    const app = new TestApp(environment, database);
    await app.boot();
    return app;
  }

  get stores() {
    return this.database.stores;
  }

  /** Nothing is saved on the way down. */
  async crashAndRestart(downMs = 0) {
    await nextTick();
    this.time.dropTimers();
    this.time.jump(downMs);
    await this.boot();
  }

  async create(options: GameOptions) {
    const { game, owner } = await this.services.games.create(undefined, options);
    return { gameId: game.id, player: owner };
  }

  game({ gameId }: GameRef) {
    return this.services.games.get(gameId);
  }

  async history(command: GameRef) {
    return (await this.game(command)).state.turns.map(({ event }) => `${event.seat} ${event.type}`);
  }

  /** Collects the events of a game's stream, in few words each. */
  async listen({ gameId, player }: GameRef & { player?: Player }, lastEventId?: string) {
    const events: string[] = [];
    const writer = {
      update: (_id, { game, turns }) =>
        events.push(`version ${game.version} turns ${turns.map(({ number }) => number)}`),
      chat: (_id, { text }) => events.push(`chat ${text}`),
      presence() {},
      deleted: () => events.push('deleted'),
      drained: () => nextTick(),
      end() {},
    };
    await (await this.services.streams.subscribe(gameId, player, writer, { address: '', lastEventId })).start();
    return events;
  }

  private async boot() {
    const run = async (_priority, name, input, options) => {
      this.jobOptions.push(options);
      await this.beforeSearch();
      const result = JOBS[name]({ ...input, allowance: { timeMs: 1 } });
      return name === 'chooseAction' ? { ...result, searchMs: this.searchMs } : result;
    };
    // The server that has crashed hears of no more changes.
    const shared = this.database;
    const database = {
      stores: shared.stores,
      cluster: shared.cluster,
      get refusalCount() {
        return shared.refusalCount;
      },
      transaction: shared.transaction.bind(shared),
      watchOutbox: (wake) => (this.wakeRelay = wake),
      close: () => shared.close(),
    };
    const { limits, notifications } = readSettings({ ...NO_REAL_PUSH, ...this.environment });
    const reportError = (error: unknown) => this.errors.push(error);
    const workers = { run, size: 1, stats: { jobsRunning: 0, jobsWaiting: 0, workersLost: 0 } };
    const parts = { database, catalog, workers, limits, notifications, time: this.time };
    this.services = await createServices({ ...parts, reportError, warn() {} });
    await this.services.start();
  }
}

/** Calls `before` ahead of each call to a store, in a transaction or not. It may wait, or throw. */
export function intercepted(database: Database, before: (call: string) => unknown): Database {
  const wrap = (stores: Stores) =>
    new Proxy(stores, {
      get: (_, name: string) =>
        new Proxy(stores[name], {
          get:
            (store, method: string) =>
            async (...args) => {
              await before(`${name}.${method}`);
              const result = await store[method](...args);
              await before(`after ${name}.${method}`);
              return result;
            },
        }),
    });
  return {
    stores: wrap(database.stores),
    refusalCount: 0,
    transaction: (work) => database.transaction((stores) => work(wrap(stores))),
    watchOutbox: (listener) => database.watchOutbox(listener),
    close: () => database.close(),
  };
}
