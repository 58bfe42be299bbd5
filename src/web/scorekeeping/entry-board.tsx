import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Direction, Game, Square } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { BoardGrid, squareAppearance, symbolOf } from '../board/board';
import { cursorSquare } from '../board/gestures';
import type { SquareAppearance } from '../board/square';
import type { LaidWord } from './written-word';

interface EntryBoardProps {
  readonly game: Game;
  readonly isZoomed: boolean;
  readonly laid: LaidWord | undefined;
  readonly direction: Direction | undefined;
  readonly onTap: (square: Square) => void;
}

/** The board, with the word that is being entered. */
export function EntryBoard({ game, isZoomed, laid, direction, onTap }: EntryBoardProps): JSX.Element {
  const [chosen, setSpot] = useState<Square>();
  const spot = cursorSquare(game, { spot: chosen });
  const lookOf = (square: Square): SquareAppearance => {
    const tile = laid?.tiles.find((each) => isSameSquare(each, square));
    if (tile) return { tile: symbolOf({ ...tile, blank: tile.blank ?? false }), mark: 'laid', takesArrow: true };
    const arrow = isSameSquare(laid?.next, square) ? direction : undefined;
    return { ...squareAppearance(game, square), arrow, takesArrow: true };
  };
  const tap = (square: Square): void => {
    setSpot(square);
    onTap(square);
  };
  const tapByKey = (event: KeyboardEvent): void => {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    tap(spot);
  };
  return (
    <div class="in-hand" onKeyDown={tapByKey}>
      <BoardGrid
        game={game}
        isZoomed={isZoomed}
        lookOf={lookOf}
        spot={spot}
        onSpot={setSpot}
        onTap={tap}
        isPlacing={laid !== undefined}
      />
    </div>
  );
}
