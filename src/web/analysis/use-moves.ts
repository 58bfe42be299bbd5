import { useCallback } from 'preact/hooks';
import type { Move, PositionDetailsRequest } from '../../client/api';
import { isTemporary } from '../../client/errors';
import { client } from '../connection';
import { explain } from '../refusals';
import { useQuery } from '../requests';
import { useStable } from '../use-stable';
import { judgeMove, type JudgedMove } from './judge-move';
import { parseMove } from './notation';
import type { ShownPosition } from './use-position';

/** One of the player's own moves, and the server's verdict on it. */
export interface OwnMove {
  readonly notation: string;
  readonly move?: JudgedMove;
  readonly error?: string;
}

export interface Moves {
  /** The best by equity. */
  readonly leading: readonly Move[];
  readonly own: readonly OwnMove[];
  /** The server has judged every one of the player's own. */
  readonly isJudged: boolean;
  readonly error?: string;
}

const LEADING_MOVES = 15;

async function judgeOwn(request: PositionDetailsRequest, notation: string): Promise<OwnMove> {
  try {
    return { notation, move: await judgeMove(request, parseMove(notation)) };
  } catch (error) {
    if (isTemporary(error)) throw error;
    return { notation, error: explain(error) };
  }
}

/** The moves to list before any search. */
export function useMoves({ request, details }: ShownPosition, tries: readonly string[]): Moves {
  const { moverView: position, toMove, seats } = details;
  const hasTiles = toMove !== null && seats[toMove].rack.length > 0;
  const notations = useStable(tries);
  const leading = useQuery(
    useCallback(
      async () => (hasTiles ? (await client.moves({ position, sort: 'equity', limit: LEADING_MOVES })).moves : []),
      [position, hasTiles],
    ),
  );
  const own = useQuery(
    useCallback(
      async () => ({ request, moves: await Promise.all(notations.map((each) => judgeOwn(request, each))) }),
      [request, notations],
    ),
  );
  return {
    leading: (leading.isCurrent && leading.data) || [],
    own: own.data?.request === request ? own.data.moves : [],
    isJudged: own.isCurrent,
    error: leading.error ?? own.error,
  };
}
