import { isRefusal } from '../../util/refusal';
import type { BackgroundDependencies } from '../background';
import type { Game } from '../games/game';
import { limitReachedBy } from '../games/game-size';
import { openWindowEnd } from '../moves/challenge-window';
import type { ComputerPlayer } from '../moves/computer-player';
import type { TurnCommitter } from '../moves/turn-committer';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import { DeadlineTimers } from './deadline-timers';
import { computerChallengers, deadlineOf, isAutoplayDue, isComputersTurn, isUnattended } from './due';
import { UnattendedGames } from './unattended-games';
import type { Uptime } from './uptime';

const FIRST_RETRY_MS = 500;
const LONGEST_BUSY_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;
/** How soon a server takes over the search of one that has died. */
const CLAIM_RETRY_MS = 1000;

/**
 * Does what is due in games without being asked: it commits timeouts, and lets computers move. A timer only prompts it to
 * read the game, so one that is early, late or repeated does no harm.
 */
export class GameScheduler implements OutboxConsumer {
  private readonly timers: DeadlineTimers;
  /** The games in which a computer is at work, and whether their timer has fired meanwhile. */
  private readonly autoplaying = new Map<string, { isDueAgain: boolean }>();
  private readonly unattended = new UnattendedGames();

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly uptime: Uptime,
    private readonly turns: TurnCommitter,
    private readonly computer: ComputerPlayer,
  ) {
    this.timers = new DeadlineTimers(dependencies, uptime, (gameId, failures) => void this.runDue(gameId, failures));
  }

  /** Picks up what was due when the last server stopped. */
  start(): Promise<void> {
    return this.timers.start();
  }

  stop(): void {
    this.timers.stop();
  }

  consume(message: OutboxMessage): void {
    if (message.type !== 'game-changed' && message.type !== 'game-deleted') return;
    this.timers.clear(message.gameId);
    if (message.type === 'game-changed') this.timers.setNoLaterThan(message.gameId, message.dueAt);
    else this.unattended.forget(message.gameId);
  }

  resync(): Promise<void> {
    return this.timers.reload();
  }

  private async runDue(gameId: string, failures: number): Promise<void> {
    let game: Game | undefined;
    try {
      game = await this.turns.currentGame(gameId);
      this.timers.setNoLaterThan(gameId, deadlineOf(game));
      if (isAutoplayDue(game) && this.timers.isRunning) await this.autoplayOnce(game);
    } catch (error) {
      if (this.timers.isRunning) this.recover(gameId, error, failures, game && deadlineOf(game));
    }
    if (this.autoplaying.has(gameId)) return;
    const next = this.unattended.release(gameId);
    if (next !== undefined && this.timers.isRunning) void this.runDue(next, 0);
  }

  private async autoplayOnce(game: Game): Promise<void> {
    const inHand = this.autoplaying.get(game.id);
    if (inHand) {
      inHand.isDueAgain = true;
      return;
    }
    const work = { isDueAgain: false };
    this.autoplaying.set(game.id, work);
    try {
      await this.autoplay(game);
    } finally {
      this.autoplaying.delete(game.id);
      if (work.isDueAgain) this.timers.setNoLaterThan(game.id, 0);
    }
  }

  /** One step. Its commit sets the timer for the next. */
  private async autoplay(game: Game): Promise<void> {
    const hasRoom = limitReachedBy(game) === undefined;
    if (hasRoom && (await this.computer.considerChallenge(game, computerChallengers(game))) !== game) return;
    if (!hasRoom || !isComputersTurn(game)) return this.putOff(game, deadlineOf(game));
    const windowEnd = openWindowEnd(game, this.uptime.now());
    if (windowEnd !== undefined) return this.putOff(game, windowEnd);
    const requester = { address: `autoplay ${game.addressGroup ?? ''}`, playerId: game.ownerId };
    if (isUnattended(game) && !this.unattended.admit(game, () => this.computer.costOfMove(game))) return;
    await this.onOneServer(game, () => this.computer.move(game, { requester, isUnattended: isUnattended(game) }));
  }

  /** The version lets only one move land. The claim spares the other servers the search. */
  private async onOneServer({ id, version }: Game, move: () => Promise<unknown>): Promise<void> {
    const { cluster, stores } = this.dependencies.database;
    const release = await cluster?.claim(id);
    try {
      if (cluster && !release) this.timers.setNoLaterThan(id, this.uptime.now() + CLAIM_RETRY_MS);
      // The last server to have the claim may have moved since the game was read.
      else if (!cluster || (await stores.games.versionOf(id)) === version) await move();
    } finally {
      release?.();
    }
  }

  /** Nothing is due before then, and later starts need not load this game to find that out. */
  private async putOff({ id, version }: Game, until: number | undefined): Promise<void> {
    await this.dependencies.database.transaction(({ schedule }) => schedule.setDue(id, version, until ?? null));
    // The timers may have read past that time while the write waited.
    this.timers.setNoLaterThan(id, until);
  }

  private recover(gameId: string, error: unknown, failures: number, deadline: number | undefined): void {
    if (isRefusal(error, 'not-found', 'stale-version', 'paused')) {
      if (error.code !== 'not-found') this.timers.setNoLaterThan(gameId, 0);
      return;
    }
    if (!isRefusal(error, 'busy', 'lexicon-unavailable')) this.dependencies.reportError(error);
    const longestMs = isRefusal(error, 'busy') ? LONGEST_BUSY_RETRY_MS : LONGEST_RETRY_MS;
    const retryAt = this.uptime.now() + Math.min(FIRST_RETRY_MS * 2 ** failures, longestMs);
    this.timers.setNoLaterThan(gameId, Math.min(retryAt, deadline ?? Infinity), failures + 1);
  }
}
