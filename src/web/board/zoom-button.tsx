import type { JSX } from 'preact';
import { isSingleRow, type BoardView } from '../../client/squares';

interface ZoomProps {
  readonly game: BoardView;
  readonly isZoomed: boolean;
  readonly onZoom: (isZoomed: boolean) => void;
}

/** A strip has none: it wraps, and so its squares are never small. */
export function ZoomButton({ game, isZoomed, onZoom }: ZoomProps): JSX.Element | null {
  return isSingleRow(game) ? null : (
    <button class="quiet" aria-pressed={isZoomed} onClick={() => onZoom(!isZoomed)}>
      Zoom
    </button>
  );
}
