import type { BotContext } from '../../bots/bot';
import { readGameFile } from '../../formats/game-file';
import type { GameRecord, ReadOptions } from '../../formats/game-record';
import { reviewGame, type Review } from './quick-review';
import { reviewInputOf } from './input';

export interface ReviewedFile {
  readonly record: GameRecord;
  readonly review: Review;
}

/** The review has the file's own warnings too. */
export function reviewFile(bytes: Uint8Array, options: ReadOptions, context: BotContext): ReviewedFile {
  const { record, warnings } = readGameFile(bytes, options);
  const review = reviewGame(reviewInputOf(options.catalog, record), context);
  // The review lists each turn's invalid words itself, and judges no rack that was drawn at random.
  const others = warnings.filter(
    ({ code, turn }) => code !== 'random-tiles' && (code !== 'unknown-word' || turn === undefined),
  );
  const added = review.warnings.filter(({ code }) => !others.some((other) => other.code === code));
  return { record, review: { ...review, warnings: [...others, ...added] } };
}
