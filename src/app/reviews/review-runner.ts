import { choiceOf, chosenTurns, type Choice } from '../../analysis/review/choices';
import { reviewInputOf } from '../../analysis/review/input';
import type { Catalog } from '../../catalog/catalog';
import type { ReviewRow } from '../../store/review-store';
import { isRefusal, Refusal } from '../../util/refusal';
import type { Cancel } from '../../util/time';
import type { Workers } from '../../workers/pool/pool';
import { reportUnlessBusy, type BackgroundDependencies } from '../background';
import type { GameRepository } from '../games/game-repository';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import { jobOptionsFor } from '../requester';
import { endReview } from './stored-review';

export interface RunnerDependencies extends BackgroundDependencies {
  readonly catalog: Catalog;
  readonly workers: Workers;
}

interface Run {
  readonly stopper: AbortController;
  gameId?: string;
}

/** How soon a server takes over the reviews of one that has died, or goes on after an outage. */
const LOOK_AGAIN_MS = 2000;
/** A turn that loses its worker this often would do so for ever. */
const MAX_TRIES = 3;

/**
 * Works through the unfinished deep reviews. Each has one turn at a time in the workers' queue, which shares the time fairly.
 * A turn is saved as soon as it is judged, so the store alone says where to go on.
 */
export class ReviewRunner implements OutboxConsumer {
  private readonly runs = new Map<string, Run>();
  private isRunning = false;
  private cancelNextLook: Cancel | undefined;

  constructor(
    private readonly dependencies: RunnerDependencies,
    private readonly repository: GameRepository,
  ) {}

  start(): Promise<void> {
    this.isRunning = true;
    return this.look();
  }

  stop(): void {
    this.isRunning = false;
    this.cancelNextLook?.();
    for (const { stopper } of this.runs.values()) stopper.abort();
  }

  /** It does nothing if this server or another is at work on that review. */
  take(id: string): void {
    if (!this.isRunning || this.runs.has(id)) return;
    const run = { stopper: new AbortController() };
    this.runs.set(id, run);
    void this.runClaimed(id, run)
      .catch((error: unknown) => {
        if (!run.stopper.signal.aborted) this.recover(error);
      })
      .finally(() => this.runs.delete(id));
  }

  drop(id: string): void {
    this.runs.get(id)?.stopper.abort();
  }

  consume(message: OutboxMessage): void {
    if (message.type !== 'game-deleted') return;
    for (const [id, { gameId }] of this.runs) if (gameId === message.gameId) this.drop(id);
  }

  resync(): void {
    this.lookLater();
  }

  /** An outage may have hidden a commit, so a review may exist that nobody has taken. */
  lookLater(): void {
    if (!this.isRunning || this.cancelNextLook) return;
    this.cancelNextLook = this.dependencies.time.after(LOOK_AGAIN_MS, () => {
      this.cancelNextLook = undefined;
      void this.look();
    });
  }

  private async look(): Promise<void> {
    const { stores, cluster } = this.dependencies.database;
    try {
      const unfinished = (await stores.reviews.unfinished()).map(({ id }) => id);
      for (const id of unfinished) this.take(id);
      if (cluster) this.lookLater();
    } catch (error) {
      this.recover(error);
    }
  }

  private recover(error: unknown): void {
    reportUnlessBusy(this.dependencies)(error);
    this.lookLater();
  }

  /** The store lets each turn land only once. The claim spares the other servers the search. */
  private async runClaimed(id: string, run: Run): Promise<void> {
    const { cluster, stores } = this.dependencies.database;
    const release = await cluster?.claim(`review ${id}`);
    if (cluster && !release) return;
    try {
      let goesOn = true;
      while (goesOn && !run.stopper.signal.aborted) {
        const row = await stores.reviews.find(id);
        run.gameId = row?.gameId;
        goesOn = row?.endedAt === null && (await this.step(row, run.stopper.signal));
      }
    } finally {
      release?.();
    }
  }

  /** Judges and saves one turn. False if the review has failed, has been deleted, or has been taken over. */
  private async step(row: ReviewRow, signal: AbortSignal): Promise<boolean> {
    const { database, time } = this.dependencies;
    let turn: string;
    try {
      const choice = await this.nextChoice(row);
      if (!choice) return false;
      turn = await this.judge(row, choice, signal);
    } catch (error) {
      if (signal.aborted || isRefusal(error, 'busy')) throw error;
      await this.fail(row, error);
      return false;
    }
    return database.transaction(async (stores) => {
      if (!(await stores.reviews.addTurn(row.id, row.turnsDone, turn))) return false;
      if (row.turnsDone + 1 === row.turnCount) await endReview(stores, row, time.now());
      return true;
    });
  }

  /** The game is read again for each turn, so that a review that waits holds only one position in memory. */
  private async nextChoice({ gameId, gameVersion, turnsDone }: ReviewRow): Promise<Choice | undefined> {
    const game = await this.repository.findVersion(gameId, gameVersion);
    if (!game) return undefined;
    const input = reviewInputOf(this.dependencies.catalog, game);
    return choiceOf(input, chosenTurns(input)[turnsDone]);
  }

  private async judge(row: ReviewRow, choice: Choice, signal: AbortSignal): Promise<string> {
    const requester = { address: String(row.addressGroup), playerId: row.playerId ?? undefined, signal };
    const options = { ...jobOptionsFor(requester, row.gameId), time: { maxMs: row.timeMs, dueInMs: Infinity } };
    for (let tries = 1; ; tries++) {
      try {
        return await this.dependencies.workers.run('background', 'reviewTurn', choice, options);
      } catch (error) {
        if (signal.aborted || !isRefusal(error, 'busy')) throw error;
        if (tries === MAX_TRIES)
          throw new Refusal('too-large', `Turn ${choice.number} is more than a worker can search.`);
      }
    }
  }

  private fail(row: ReviewRow, error: unknown): Promise<void> {
    const { database, time, reportError } = this.dependencies;
    if (!(error instanceof Refusal)) reportError(error);
    const failure = error instanceof Refusal ? error.message : 'The server failed. Its log has the cause.';
    return database.transaction((stores) => endReview(stores, row, time.now(), failure));
  }
}
