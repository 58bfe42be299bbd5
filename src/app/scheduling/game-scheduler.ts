import { isRefusal } from '../../util/refusal';
import type { Game } from '../games/game';
import type { GameListener } from '../games/game-repository';
import { limitReachedBy } from '../games/game-size';
import type { ComputerPlayer } from '../moves/computer-player';
import type { TurnCommitter } from '../moves/turn-committer';
import { DeadlineTimers, type AlarmParts } from './deadline-timers';
import { computerChallengers, deadlineOf, dueAt, isAutoplayDue, isComputersTurn, isUnattended } from './due';

const FIRST_RETRY_MS = 500;
const LONGEST_BUSY_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** Unattended games cost nothing to start, so there may be thousands. Past this many, they wait here as ids alone. */
const MAX_UNATTENDED_SEARCHES = 64;

export interface AttendantParts extends AlarmParts {
  readonly umpire: TurnCommitter;
  readonly computer: ComputerPlayer;
}

/**
 * Does what is due in games without being asked: it calls time, and lets computers move. What to do is read from the
 * game when its alarm rings, so an alarm that is early, late or repeated does no harm.
 */
export class GameScheduler implements GameListener {
  private readonly alarms: DeadlineTimers;
  private readonly searching = new Set<string>();
  /** The unattended games that are being searched, and those that wait their turn for that. */
  private readonly unattended = { searching: new Set<string>(), waiting: new Set<string>() };

  constructor(private readonly parts: AttendantParts) {
    this.alarms = new DeadlineTimers(parts, (gameId, failures) => void this.attend(gameId, failures));
  }

  /** Picks up what was due when the last server stopped. */
  start(): void {
    this.alarms.start();
  }

  stop(): void {
    this.alarms.stop();
  }

  changed(game: Game): void {
    this.alarms.set(game.id, dueAt(game));
  }

  deleted(gameId: string): void {
    this.alarms.set(gameId, undefined);
    this.unattended.waiting.delete(gameId);
  }

  private async attend(gameId: string, failures: number): Promise<void> {
    let game: Game | undefined;
    try {
      ({ game } = this.parts.umpire.callTime(gameId));
      this.alarms.set(gameId, deadlineOf(game));
      if (isAutoplayDue(game) && !this.searching.has(gameId)) await this.autoplay(game);
    } catch (error) {
      if (this.alarms.isRunning) this.recover(gameId, error, failures, game && deadlineOf(game));
    }
    queueMicrotask(() => this.admitUnattended());
  }

  /** One step. Its commit sets the alarm for the next. */
  private async autoplay(game: Game): Promise<void> {
    const { computer, store } = this.parts;
    const { searching, waiting } = this.unattended;
    const hasRoom = limitReachedBy(game) === undefined;
    if (hasRoom && computer.considerChallenge(game, computerChallengers(game)) !== game) return;
    if (!hasRoom || !isComputersTurn(game)) {
      // Only its deadline is left, and later starts need not load this game to find that out.
      store.setDue(game.id, deadlineOf(game) ?? null);
      return;
    }
    if (isUnattended(game)) {
      const mustWait = searching.size >= MAX_UNATTENDED_SEARCHES;
      (mustWait ? waiting : searching).add(game.id);
      if (mustWait) return;
    }
    this.searching.add(game.id);
    try {
      await computer.move(game, { isUnattended: isUnattended(game) });
    } finally {
      this.searching.delete(game.id);
      searching.delete(game.id);
    }
  }

  /** The game that has waited longest goes ahead of the next turn of the one that has just moved. */
  private admitUnattended(): void {
    const { searching, waiting } = this.unattended;
    const [next] = waiting;
    if (searching.size < MAX_UNATTENDED_SEARCHES && this.alarms.isRunning && waiting.delete(next))
      void this.attend(next, 0);
  }

  private recover(gameId: string, error: unknown, failures: number, deadline: number | undefined): void {
    const { uptime, reportError } = this.parts;
    if (isRefusal(error, 'not-found', 'stale-version')) {
      this.alarms.set(gameId, error.code === 'stale-version' ? 0 : undefined);
      return;
    }
    if (!isRefusal(error, 'busy', 'lexicon-unavailable')) reportError(error);
    const longestMs = isRefusal(error, 'busy') ? LONGEST_BUSY_RETRY_MS : LONGEST_RETRY_MS;
    const retryAt = uptime.now() + Math.min(FIRST_RETRY_MS * 2 ** failures, longestMs);
    this.alarms.set(gameId, Math.min(retryAt, deadline ?? Infinity), failures + 1);
  }
}
