import { useCallback } from 'preact/hooks';
import type { Game, PlayRequest, Turn } from '../../client/api';
import { actionText, scoreParts } from '../../client/wording';
import { client } from '../connection';
import { useQuery } from '../requests';

type Tiles = Readonly<NonNullable<PlayRequest['tiles']>>;

export interface Preview {
  /** Only while it is that of the tiles as they lie. */
  readonly score?: number;
  readonly text?: string;
  /** The text is about the tiles as they lay a moment ago. It stays, briefly, so that the line does not flicker. */
  readonly isStale?: boolean;
}

/** What the server says that these tiles would make. Only a manual game takes a `rack`. */
export function usePreview(game: Game, tiles: Tiles, rack?: string): Preview {
  const { id, version } = game;
  const question = JSON.stringify([version, { tiles, rack }]);
  const ask = useCallback(async (): Promise<Turn | undefined> => {
    const [, play] = JSON.parse(question) as [number, PlayRequest];
    return play.tiles?.length ? (await client.play(id, { ...play, dryRun: true })).turns[0] : undefined;
  }, [id, question]);
  const { data: turn, error, isCurrent } = useQuery(ask);
  if (tiles.length === 0) return {};
  const isStale = !isCurrent && (turn ?? error) !== undefined;
  if (!turn) return { text: error, isStale };
  if (turn.type !== 'play') return { text: `As it lies, you would have ${actionText(game, turn)}.`, isStale };
  const parts = scoreParts(turn);
  const text = parts.length > 1 ? `${parts.join(' + ')} = ${turn.score}` : parts.join();
  return { text, isStale, score: isCurrent ? turn.score : undefined };
}
