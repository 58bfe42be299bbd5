import type { JSX } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { PlacedTile, Square } from '../../client/api';
import { isInLastPlay, isSameSquare, isSingleRow, type BoardView } from '../../client/squares';
import { columnName } from '../../core/coordinates';
import { classes } from '../ui/controls';
import { LookUp } from '../words/look-up';
import { cursorSquare } from './gestures';
import { BoardSquare, type SquareAppearance } from './square';
import { WordStarts } from './word-starts';
import { wordsThrough } from './words-through';

interface BoardProps {
  readonly game: BoardView;
  readonly isZoomed: boolean;
  readonly lookOf: (square: Square) => SquareAppearance;
  /** The one square that the Tab key stops on. The arrow keys move it. */
  readonly spot: Square;
  readonly onSpot: (square: Square) => void;
  readonly onTap: (square: Square) => void;
  readonly onPointerDown?: (event: PointerEvent, square: Square) => void;
  /** Tiles are being placed, so a tap shows no meaning. */
  readonly isPlacing?: boolean;
}

const STEPS: Readonly<Partial<Record<string, readonly [number, number]>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

const within = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus({ preventScroll: true });
}

export function symbolOf({ letter, blank }: Pick<PlacedTile, 'letter' | 'blank'>): string {
  return blank ? letter.toLowerCase() : letter;
}

/** A square as the game has it. */
export function squareAppearance(game: BoardView, square: Square): SquareAppearance {
  return { tile: game.board[square.row][square.col], mark: isInLastPlay(game, square) ? 'last' : undefined };
}

export function BoardGrid(props: BoardProps): JSX.Element {
  const { game, isZoomed, lookOf, spot, onSpot, onPointerDown, isPlacing } = props;
  const grid = useRef<HTMLDivElement>(null);
  const [rows, cols] = [game.board.length, game.board[0].length];
  const isRow = isSingleRow(game);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement))
      grid.current.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }, [spot.row, spot.col]);
  useLayoutEffect(() => {
    const middle = grid.current?.querySelector('.laid') ?? grid.current?.querySelector('.last, [tabindex="0"]');
    if (isZoomed) middle?.scrollIntoView({ block: 'center', inline: 'center' });
  }, [isZoomed]);
  const [lookUp, wordStarts] = [useContext(LookUp), useContext(WordStarts)];
  const previewWords = (square: Square): void => {
    if (!lookUp || isPlacing) return;
    const shown = game.board.map((tiles, row) => tiles.map((_, col) => lookOf({ row, col }).tile));
    lookUp.preview(wordsThrough(shown, square, wordStarts));
  };
  const onTap = (square: Square): void => {
    previewWords(square);
    props.onTap(square);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Enter') previewWords(spot);
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey) return;
    event.preventDefault();
    onSpot({ row: within(spot.row + by[0], rows), col: within(spot.col + by[1], cols) });
  };
  return (
    <div class={classes({ frame: true, zoomed: isZoomed, strip: isRow })}>
      <div ref={grid} class="board" role="grid" aria-label="Board" onKeyDown={onKeyDown}>
        {!isRow && (
          <div class="letters" aria-hidden="true">
            {game.board[0].map((_, col) => (
              <span key={col}>{columnName(col)}</span>
            ))}
          </div>
        )}
        {game.board.map((tiles, row) => (
          <div key={row} role="row">
            {!isRow && (
              <span class="number" aria-hidden="true">
                {row + 1}
              </span>
            )}
            {tiles.map((_, col) => {
              const square = { row, col };
              const facts = { game, square, isSpot: isSameSquare(spot, square), onTap, onPointerDown };
              return <BoardSquare key={col} {...facts} {...lookOf(square)} />;
            })}
          </div>
        ))}
      </div>
    </div>
  );
}

/** A board to look at, or to read square by square. */
export function ReadOnlyBoard(
  props: Pick<BoardProps, 'game' | 'isZoomed'> & Partial<Pick<BoardProps, 'lookOf'>>,
): JSX.Element {
  const { game, isZoomed, lookOf = (square: Square): SquareAppearance => squareAppearance(game, square) } = props;
  const [spot, setSpot] = useState<Square>();
  return (
    <BoardGrid
      game={game}
      isZoomed={isZoomed}
      lookOf={lookOf}
      spot={cursorSquare(game, { spot })}
      onSpot={setSpot}
      onTap={setSpot}
    />
  );
}
