import { useCallback } from 'preact/hooks';
import type { DeepReview, Game } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { client } from '../connection';
import { useMutation, useQuery } from '../requests';
import { useGameState } from '../storage';

export interface DeepReviewState {
  /** The one that this browser asked for, unless the game has moved on since. */
  readonly review: DeepReview | undefined;
  readonly error: string | undefined;
  readonly start: (timeMs?: number) => void;
  readonly stop: () => void;
}

const REFRESH_MS = 1000;

export function isUnfinished(review: DeepReview | undefined): boolean {
  return review?.status === 'waiting' || review?.status === 'running';
}

/** The server keeps only a game's last few reviews. */
function ignoreIfGone(error: unknown): undefined {
  if (!isRefusal(error, 'not-found')) throw error;
  return undefined;
}

export function useDeepReview({ id }: Game): DeepReviewState {
  const [reviewId, setReviewId] = useGameState<string | null>(id, 'deep-review', null);
  const { run, error } = useMutation();
  const ask = useCallback(
    async () => (reviewId === null ? undefined : client.deepReview(id, reviewId).catch(ignoreIfGone)),
    [id, reviewId],
  );
  const query = useQuery(ask, REFRESH_MS, isUnfinished);
  const review = query.isCurrent && query.data?.current ? query.data : undefined;
  const forget = async (): Promise<void> => {
    if (reviewId !== null) await client.deleteDeepReview(id, reviewId).catch(ignoreIfGone);
    setReviewId(null);
  };
  const replace = async (timeMs?: number): Promise<void> => {
    await forget();
    setReviewId((await client.startDeepReview(id, { timeMs })).id);
  };
  return {
    review,
    error: error ?? query.error,
    start: (timeMs) => run(() => replace(timeMs)),
    stop: () => run(forget),
  };
}
