import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Turn } from '../../client/api';
import type { LoadedState } from '../../client/live-game';
import { useGameState } from '../storage';
import { EMPTY_DRAFT, recallAll, reconcileDraft, type Draft } from './draft';

/** After any of these, tiles that the seat had laid are spent, even those that have come back to its rack. */
const ENDS_DRAFT: readonly Turn['type'][] = ['play', 'forfeit', 'exchange', 'pass'];

/** A seat's draft, fitted to the game as it stands. */
export function useDraft({ game, turns }: LoadedState, seat: number): [Draft, (draft: Draft) => void] {
  const lastMove = turns.findLast((turn) => turn.seat === seat && ENDS_DRAFT.includes(turn.type))?.number ?? 0;
  const [kept, keep] = useGameState(game.id, `draft.${seat}`, { draft: EMPTY_DRAFT, lastMove });
  const draft = useMemo(() => {
    const fitted = reconcileDraft(kept.draft, game, game.seats[seat].rack ?? []);
    return kept.lastMove === lastMove ? fitted : recallAll(fitted);
  }, [kept, game, seat, lastMove]);
  useLayoutEffect(() => {
    if (draft !== kept.draft) keep({ draft, lastMove });
  }, [draft, kept, keep, lastMove]);
  return [draft, (next): void => keep({ draft: next, lastMove })];
}
