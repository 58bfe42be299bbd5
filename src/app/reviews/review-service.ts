import { chosenTurns } from '../../analysis/review/choices';
import { REVIEW_MS, reviewInputOf } from '../../analysis/review/input';
import type { DeepTurnReview, Review } from '../../analysis/review/review';
import type { ReviewRow } from '../../store/review-store';
import type { JsonText } from '../../util/json';
import { parseOption } from '../../util/options';
import { isRefusal, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { requireAnalysableGame } from '../access/fair-play';
import { authorize, may } from '../access/policy';
import { audienceKeyOf } from '../access/seats';
import type { CommandTarget } from '../games/command';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { Limits } from '../limits';
import type { Caller } from '../players/player';
import { unguessableId } from '../players/tokens';
import { addressGroupOf, jobOptionsFor, type Requester } from '../requester';
import { deleteUndoneReviews, isCurrent, lastJudgedTurn } from './judged-turns';
import { turnMsOption } from './options';
import { requireReviewable, requireRoomFor } from './review-limits';
import type { ReviewRunner, RunnerDependencies } from './review-runner';
import {
  endReview,
  progressOf,
  storedReviewOf,
  type ReviewHeading,
  type ReviewProgress,
  type StoredReview,
} from './stored-review';

/** Anyone may review a finished game, but must not push out the reviews of those who played it. */
function shelfOf(game: Game, caller: Caller): string {
  return audienceKeyOf(game, caller) ?? '';
}

/** A quick review is answered at once. A deep one is stored, and the runner works through it. */
export class ReviewService {
  constructor(
    private readonly dependencies: RunnerDependencies & { readonly limits: Limits },
    private readonly repository: GameRepository,
    private readonly runner: ReviewRunner,
  ) {
    repository.onChange(deleteUndoneReviews);
  }

  async quick(game: Game, caller: Caller, requester?: Requester): Promise<JsonText<Review>> {
    const { catalog, database, workers, limits } = this.dependencies;
    authorize(caller, game, 'review');
    await requireAnalysableGame(database.stores.games, game);
    const maxMs = Math.min(REVIEW_MS, limits.searchMs);
    // It is due late enough that a wait behind one long search leaves it time.
    const time = { maxMs, dueInMs: maxMs + limits.searchMs };
    const jobOptions = { ...jobOptionsFor(requester, game.id), key: `review ${game.id} ${game.version}`, time };
    return workers.run('analysis', 'reviewGame', reviewInputOf(catalog, game), jobOptions);
  }

  async start(target: CommandTarget<ReviewProgress>, timeMs?: number, address?: string): Promise<ReviewProgress> {
    const { limits } = this.dependencies;
    const turnMs = parseOption('timeMs', turnMsOption(limits.searchMs), timeMs);
    try {
      const progress = await this.repository.run(target, async ({ game, stores, now }) => {
        authorize(target.player, game, 'review');
        await requireAnalysableGame(stores.games, game);
        const row = { ...this.jobFor(game, target.player, address), timeMs: turnMs, createdAt: now };
        await stores.reviews.lockQueue();
        requireRoomFor(row, await stores.reviews.unfinished(), limits);
        await stores.reviews.add(row);
        if (row.turnCount === 0) await endReview(stores, row, now);
        return progressOf(row);
      });
      this.runner.take(progress.id);
      return progress;
    } catch (error) {
      if (isRefusal(error, 'busy')) this.runner.lookLater();
      throw error;
    }
  }

  async read(game: Game, caller: Caller, id: string): Promise<StoredReview & { current: boolean }> {
    authorize(caller, game, 'review');
    const row = await this.find(game, id);
    return { ...(await this.load(row)), current: isCurrent(row, game) };
  }

  /** The turns of the caller's newest deep review that is done and covers every move, if there is one. */
  async newestTurns(game: Game, caller: Caller): Promise<DeepTurnReview[] | undefined> {
    if (!may(caller, game, 'review')) return undefined;
    const rows = await this.dependencies.database.stores.reviews.ofGame(game.id);
    const row = rows.find(
      (each) => each.shelf === shelfOf(game, caller) && progressOf(each).status === 'done' && isCurrent(each, game),
    );
    return row && (await this.load(row)).turns;
  }

  async delete(game: Game, caller: Caller, id: string): Promise<void> {
    const { playerId } = await this.find(game, id);
    authorize(caller, game, 'delete-review', { askerId: playerId ?? undefined });
    await this.dependencies.database.transaction(({ reviews }) => reviews.delete(id));
    this.runner.drop(id);
  }

  private async load(row: ReviewRow): Promise<StoredReview> {
    return storedReviewOf(row, await this.dependencies.database.stores.reviews.turnsOf(row.id, row.turnsDone));
  }

  private jobFor(game: Game, caller: Caller, address?: string): Omit<ReviewRow, 'timeMs' | 'createdAt'> {
    const input = reviewInputOf(this.dependencies.catalog, game);
    const turnCount = chosenTurns(input).length;
    requireReviewable(turnCount);
    const heading: ReviewHeading = { ...input.notes, seatCount: input.setup.seatCount, lastTurn: lastJudgedTurn(game) };
    return {
      id: unguessableId(),
      gameId: game.id,
      gameVersion: game.version,
      playerId: caller?.id ?? null,
      addressGroup: addressGroupOf(address),
      shelf: shelfOf(game, caller),
      turnCount,
      turnsDone: 0,
      heading: JSON.stringify(heading),
      failure: null,
      endedAt: null,
    };
  }

  private async find(game: Game, id: string): Promise<ReviewRow> {
    const row = await this.dependencies.database.stores.reviews.find(id);
    if (row?.gameId !== game.id) throw new Refusal('not-found', `This game has no review ${quoted(id)}.`);
    return row;
  }
}
