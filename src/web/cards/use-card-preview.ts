import { useCallback } from 'preact/hooks';
import type { Card, TriedMove } from '../../client/api';
import { client } from '../connection';
import { previewOf, type Preview } from '../game/use-preview';
import { useQuery } from '../requests';
import { useStable } from '../use-stable';

/** Under a challenge rule the server scores a phony like any other play, so a score gives no word away. */
function withChallenges(position: string): string {
  return / cr \w+;/.test(position) ? position : `${position} cr double;`;
}

/** The score of the tiles that are laid on a card's board. A strip has no CGP line to ask about. */
export function useCardPreview({ position, lexicon }: Card, tiles: NonNullable<TriedMove['placed']>): Preview {
  const isAsked = position && tiles.length > 0;
  const request = useStable(
    isAsked ? { position: withChallenges(position), lexicon, move: { placed: tiles } } : undefined,
  );
  const answer = useQuery(useCallback(async () => request && (await client.position(request)).move, [request]));
  return request ? previewOf(answer) : {};
}
