/** When a card is next due, by FSRS. */
import { createEmptyCard, fsrs, Rating, State, TypeConvert, type Card, type CardInput } from 'ts-fsrs';

export interface CardProgress {
  readonly state: 'new' | 'learning' | 'review' | 'relearning';
  readonly answerCount: number;
  readonly lapses: number;
}

const STATES: Record<State, CardProgress['state']> = {
  [State.New]: 'new',
  [State.Learning]: 'learning',
  [State.Review]: 'review',
  [State.Relearning]: 'relearning',
};

/** Without the fuzz, a list that was learned in one sitting would always come back in one. */
const scheduler = fsrs({ enable_fuzz: true });

function read(memory: string | null): Card {
  return memory === null ? createEmptyCard(0) : TypeConvert.card(JSON.parse(memory) as CardInput);
}

export function progressOf(memory: string | null): CardProgress {
  const { state, reps, lapses } = read(memory);
  return { state: STATES[state], answerCount: reps, lapses };
}

export function afterAnswer(memory: string | null, isCorrect: boolean, now: number): { memory: string; dueAt: number } {
  const before = read(memory);
  // FSRS refuses an answer from before the last, as a clock that was set back would give.
  const at = Math.max(now, before.last_review?.getTime() ?? 0);
  const { card } = scheduler.next(before, at, isCorrect ? Rating.Good : Rating.Again);
  return { memory: JSON.stringify(card), dueAt: card.due.getTime() };
}
