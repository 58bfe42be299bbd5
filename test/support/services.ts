/** The games layer with no HTTP and no threads, for tests that must control every race. */
import type { GameOptions } from '../../src/app/games/new-game';
import { createServices, type Services } from '../../src/app/services';
import { readSettings } from '../../src/server/settings';
import { SqliteStore } from '../../src/store/sqlite/game-store';
import { JOBS } from '../../src/workers/jobs';
import { FakeTime } from './fake-time';
import { catalog } from './table';

export class World {
  readonly store = new SqliteStore(':memory:');
  readonly time = new FakeTime(false);
  readonly faults: unknown[] = [];
  /** What each search was allowed. */
  readonly terms: unknown[] = [];
  services!: Services;
  /** Each search waits for this first. */
  beforeSearch: () => Promise<void> = async () => {};

  constructor(private readonly environment = {}) {
    this.boot();
  }

  /** Nothing is saved on the way down. */
  crashAndRestart(downMs = 0) {
    this.time.dropTimers();
    this.time.jump(downMs);
    this.boot();
  }

  create(options: GameOptions) {
    const { game, owner } = this.services.gameService.create(undefined, options);
    return { gameId: game.id, player: owner };
  }

  game({ gameId }: { gameId: string }) {
    return this.services.games.get(gameId);
  }

  history(command: { gameId: string }) {
    return this.game(command).state.turns.map(({ event }) => `${event.seat} ${event.type}`);
  }

  private boot() {
    const run = async (_priority, name, input, terms) => {
      this.terms.push(terms);
      await this.beforeSearch();
      return JOBS[name]({ ...input, allowance: { timeMs: 1 } });
    };
    const { store, time } = this;
    const { limits } = readSettings(this.environment);
    const reportError = (fault: unknown) => this.faults.push(fault);
    this.services = createServices({ store, catalog, workers: { run }, limits, time, reportError });
    this.services.start();
  }
}
