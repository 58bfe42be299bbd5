import type { Move, PositionDetailsRequest, TriedMove } from '../../client/api';
import { client } from '../connection';

export interface JudgedMove extends Move {
  /** Its words that the list lacks. Under a challenge rule, such a play is legal and has a value. */
  readonly phonies: readonly string[];
}

export async function judgeMove(request: PositionDetailsRequest, tried: TriedMove): Promise<JudgedMove> {
  const answer = await client.position({ ...request, move: tried });
  const move = answer.move as Move;
  // Each of these warnings begins with its word. Some may be about words that were on the board already.
  const unknown = answer.warnings.flatMap(({ code, message }) =>
    code === 'unknown-word' ? message.split(' ')[0].toUpperCase() : [],
  );
  const words = new Set(move.words?.map(({ word }) => word.toUpperCase()));
  return { ...move, phonies: [...words].filter((word) => unknown.includes(word)) };
}
