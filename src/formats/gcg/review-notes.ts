/** A review's notes are imported as any others are. Their mark lets the next review take their place. */

const MARK = 'scrabble-server review:';

/** MAGPIE saves all the notes on a turn as one, so the review's may end another. */
function withoutReview(note: string): string {
  return note.split(MARK)[0].trimEnd();
}

export function withReviewNote(notes: readonly string[] = [], reviewNote: string | undefined): string[] {
  const others = notes.map(withoutReview).filter((note) => note !== '');
  return reviewNote === undefined ? others : [...others, `${MARK} ${reviewNote}`];
}
