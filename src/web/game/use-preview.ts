import { useCallback } from 'preact/hooks';
import type { Game, Move, PlayRequest, Turn } from '../../client/api';
import { actionText, scoreParts } from '../../client/wording';
import { client } from '../connection';
import { useQuery, type QueryState } from '../requests';
import { useStable } from '../use-stable';

type Tiles = Readonly<NonNullable<PlayRequest['tiles']>>;

export interface Preview {
  /** Only while it is that of the tiles as they lie. */
  readonly score?: number;
  readonly text?: string;
  /** The text is about the tiles as they lay a moment ago. It stays, briefly, so that the line does not flicker. */
  readonly isStale?: boolean;
}

/** For the answer to a question about tiles on the board. */
export function previewOf({ data: play, error, isCurrent }: QueryState<Turn | Move | undefined>): Preview {
  const isStale = !isCurrent && (play ?? error) !== undefined;
  if (!play) return { text: error, isStale };
  const parts = scoreParts(play);
  const text = parts.length > 1 ? `${parts.join(' + ')} = ${play.score}` : parts.join();
  return { text, isStale, score: isCurrent ? play.score : undefined };
}

/** What the server says that these tiles would make. Only a manual game takes a `rack`. */
export function usePreview(game: Game, tiles: Tiles, rack?: string): Preview {
  const question = useStable({ id: game.id, version: game.version, play: { tiles: [...tiles], rack } });
  const ask = useCallback(async (): Promise<Turn | undefined> => {
    const { id, play } = question;
    return play.tiles.length > 0 ? (await client.play(id, { ...play, dryRun: true })).turns[0] : undefined;
  }, [question]);
  const answer = useQuery(ask);
  if (tiles.length === 0) return {};
  const [turn, preview] = [answer.data, previewOf(answer)];
  if (!turn || turn.type === 'play') return preview;
  return { text: `As it lies, you would have ${actionText(game, turn)}.`, isStale: preview.isStale };
}
