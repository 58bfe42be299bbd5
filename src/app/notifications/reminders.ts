import { nextTimeout } from '../../rules/clock';
import type { Stores } from '../../store/database';
import { DAY_MS, MINUTE_MS } from '../../util/durations';
import { isRefusal } from '../../util/refusal';
import type { Cancel } from '../../util/time';
import { repeat, type BackgroundDependencies } from '../background';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { GameTransaction } from '../games/game-transaction';
import { deadlineOf } from '../scheduling/due';
import type { UptimeReader } from '../scheduling/uptime';
import type { Channel } from './channel';
import { moverIdOf } from './notices';
import { enqueue } from './notification-queue';

/** A player with less time than this for a turn is at the board already. */
const SHORTEST_TURN_MS = 10 * MINUTE_MS;
/** The part of the turn's time that is left at the reminder. */
const LEAD_SHARE = 0.25;
const LONGEST_LEAD_MS = DAY_MS;
const POLL_MS = 10_000;
const BATCH_SIZE = 200;

/** The uptime at which to warn the seat on turn. It stays the same throughout a turn. */
function reminderOf(game: Game): number | undefined {
  const turnMs = game.state.turnMs + (nextTimeout(game.state)?.inMs ?? -Infinity);
  const deadline = turnMs < SHORTEST_TURN_MS ? undefined : deadlineOf(game);
  return deadline && deadline - Math.min(Math.floor(turnMs * LEAD_SHARE), LONGEST_LEAD_MS);
}

/** Call it in the transaction of the change. */
export async function moveReminder({ reminders }: Stores, before: Game | undefined, game: Game): Promise<void> {
  const dueAt = reminderOf(game);
  if (dueAt === (before && reminderOf(before))) return;
  await (dueAt === undefined ? reminders.delete(game.id) : reminders.set(game.id, dueAt));
}

/** Turns each reminder that is due into notifications. Only then does it look for devices, so one added late is told. */
export class ReminderJob {
  private stopPolling: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly repository: GameRepository,
    private readonly uptime: UptimeReader,
    private readonly channels: readonly Channel[],
  ) {}

  start(): void {
    this.stopPolling = repeat(this.dependencies, POLL_MS, () => this.remindAll());
  }

  stop(): void {
    this.stopPolling?.();
    this.stopPolling = undefined;
  }

  private async remindAll(): Promise<void> {
    const { database, reportError } = this.dependencies;
    for (const gameId of await database.stores.reminders.dueBy(this.uptime.now(), BATCH_SIZE)) {
      if (!this.stopPolling) return;
      try {
        await this.repository.update(gameId, (transaction) => this.remind(transaction));
      } catch (error) {
        if (isRefusal(error, 'busy')) return;
        if (!isRefusal(error, 'not-found')) reportError(error);
      }
    }
  }

  /** Under the game's lock, only one server finds the reminder still there. */
  private async remind({ stores, game, now, uptime }: GameTransaction): Promise<void> {
    const [dueAt, playerId] = [reminderOf(game), moverIdOf(game)];
    if (!(await stores.reminders.delete(game.id)) || dueAt === undefined || playerId === undefined) return;
    // A move has come since the reminder was read.
    if (dueAt > uptime) await stores.reminders.set(game.id, dueAt);
    else await enqueue(stores, this.channels, game, [{ type: 'deadline-near', playerId }], now);
  }
}
