import { useCallback, useMemo, useState } from 'preact/hooks';
import type { Move, TriedMove } from '../../client/api';
import { layPlay, playOf, recallAll, reconcileDraft, EMPTY_DRAFT, type Draft } from '../board/draft';
import { useQuery, type QueryState } from '../requests';
import { useStable } from '../use-stable';
import { judgeMove, type JudgedMove } from './judge-move';
import { moveKey } from './notation';
import type { ShownPosition } from './use-position';

/** The move in hand: the tiles that are laid on the board, or else an exchange or a pass. */
export interface Candidate {
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  readonly pick: (move: Pick<Move, 'tiles' | 'exchanged'>) => void;
  readonly named?: TriedMove;
  /** Its `moveKey`. */
  readonly key?: string;
  readonly verdict: QueryState<JudgedMove | undefined>;
}

interface Hand {
  readonly position: string;
  readonly draft: Draft;
  /** Empty for a pass. */
  readonly exchanged?: string[];
}

export function useCandidate({ request, details }: ShownPosition): Candidate {
  const { position, toMove, seats } = details;
  const [kept, keep] = useState<Hand>();
  const { draft, exchanged } = useMemo((): Omit<Hand, 'position'> => {
    if (kept?.position === position) return kept;
    const rack = toMove === null ? [] : seats[toMove].rack;
    return { draft: reconcileDraft({ ...EMPTY_DRAFT, spot: kept?.draft.spot }, details, rack) };
  }, [kept, position, toMove, seats, details]);
  const tiles = playOf(draft);
  const scoreless = exchanged && (exchanged.length > 0 ? { tiles: exchanged } : {});
  const named = useStable<TriedMove | undefined>(tiles.length > 0 ? { placed: tiles } : scoreless);
  return {
    draft,
    setDraft: (next) => keep({ position, draft: next }),
    pick(move): void {
      if (move.tiles) keep({ position, draft: layPlay(draft, move.tiles) });
      else keep({ position, draft: recallAll(draft), exchanged: move.exchanged ?? [] });
    },
    named,
    key: named && moveKey({ tiles, exchanged }),
    verdict: useQuery(useCallback(async () => named && judgeMove(request, named), [request, named])),
  };
}
