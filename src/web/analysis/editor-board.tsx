import type { JSX } from 'preact';
import type { Square } from '../../client/api';
import { isSameSquare, type BoardView } from '../../client/squares';
import { BLANK_TILE, lettersOf } from '../../client/tiles';
import { BoardGrid } from '../board/board';
import type { SquareAppearance } from '../board/square';
import { TileFace } from '../board/tile';
import { Button } from '../ui/controls';
import { erase, place, tap, typeLetter, type Editing } from './editing';

interface EditorBoardProps {
  readonly game: BoardView;
  readonly editing: Editing;
  readonly onEdit: (editing: Editing) => void;
  readonly isZoomed: boolean;
}

/** A board that takes any tile on any square, from the keyboard or from the tiles below it. */
export function EditorBoard({ game, editing, onEdit, isZoomed }: EditorBoardProps): JSX.Element {
  const { board, spot, direction, isBlank = false } = editing;
  const toggledBlank = { board, spot, direction, isBlank: !isBlank };
  const afterKey = (key: string): Editing | undefined => {
    if (key === 'Backspace' || key === 'Delete') return erase(editing);
    if (key === 'Enter' || key === ' ') return tap(editing, spot);
    if (key === BLANK_TILE) return toggledBlank;
    return /^\p{L}$/u.test(key) ? typeLetter(game, editing, key) : undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
    const next = isShortcut ? undefined : afterKey(event.key);
    if (!next) return;
    event.preventDefault();
    onEdit(next);
  };
  const lookOf = (square: Square): SquareAppearance => ({
    tile: board[square.row][square.col],
    arrow: isSameSquare(spot, square) ? direction : undefined,
    takesArrow: true,
  });
  return (
    <>
      <div class="in-hand" onKeyDown={onKeyDown}>
        <BoardGrid
          {...{ game, isZoomed, lookOf, spot }}
          onSpot={(square) => onEdit({ board, direction, isBlank, spot: square })}
          onTap={(square) => onEdit(tap(editing, square))}
        />
      </div>
      <div class="hand">
        <div class="alphabet palette" role="group" aria-label="Tiles to place">
          {lettersOf(game).map((letter) => (
            // A keyboard types on the board, so Tab need not visit each of these.
            <button key={letter} class="slot" tabIndex={-1} data-repeats onClick={() => onEdit(place(editing, letter))}>
              <span class="spoken">{letter}</span>
              <TileFace game={game} tile={isBlank ? letter.toLowerCase() : letter} />
            </button>
          ))}
        </div>
        <div class="buttons">
          <button class="quiet" aria-pressed={isBlank} onClick={() => onEdit(toggledBlank)}>
            Blank
          </button>
          <Button kind="quiet" repeats onClick={() => onEdit(erase(editing))}>
            Erase
          </Button>
          <Button
            kind="quiet"
            onClick={() => onEdit({ spot, direction, board: board.map((row) => row.map(() => null)) })}
          >
            Clear the board
          </Button>
        </div>
      </div>
    </>
  );
}
