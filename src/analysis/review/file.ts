import { readGameFile } from '../../formats/game-file';
import type { GameRecord, ReadOptions } from '../../formats/game-record';
import { reviewInputOf, type ReviewInput } from './input';

export interface FileToReview {
  readonly record: GameRecord;
  readonly input: ReviewInput;
}

/** The review has the file's own warnings too. */
export function readForReview(bytes: Uint8Array, options: ReadOptions): FileToReview {
  const { record, warnings } = readGameFile(bytes, options);
  const input = reviewInputOf(options.catalog, record);
  // The review lists each turn's invalid words itself, and judges no rack that was drawn at random.
  const own = warnings.filter(
    ({ code, turn }) => code !== 'random-tiles' && (code !== 'unknown-word' || turn === undefined),
  );
  const added = input.notes.warnings.filter(({ code }) => !own.some((other) => other.code === code));
  return { record, input: { ...input, notes: { ...input.notes, warnings: [...own, ...added] } } };
}
