import type { Move, PositionDetailsRequest, TriedMove } from '../../client/api';
import { client } from '../connection';

export interface JudgedMove extends Move {
  /** Its words that the list lacks. */
  readonly phonies: readonly string[];
}

export async function judgeMove(request: PositionDetailsRequest, tried: TriedMove): Promise<JudgedMove> {
  const { move, invalidWords } = await client.position({ ...request, move: tried });
  return { ...(move as Move), phonies: invalidWords };
}
