import type { JSX } from 'preact';
import type { BoardView } from '../../client/squares';
import { BLANK_TILE } from '../../client/tiles';
import { TileFace } from './tile';

interface UnseenTilesProps {
  readonly game: BoardView;
  readonly counts: readonly (readonly [tile: string, count: number])[];
}

export function UnseenTiles({ game, counts }: UnseenTilesProps): JSX.Element {
  return (
    <ul class="unseen plain" aria-label="Unseen tiles">
      {counts.map(([tile, count]) => (
        <li key={tile}>
          <span class="slot">
            <TileFace game={game} tile={tile} />
          </span>
          <span class="spoken">{tile === BLANK_TILE ? 'blank' : tile}: </span>×{count}
        </li>
      ))}
    </ul>
  );
}
