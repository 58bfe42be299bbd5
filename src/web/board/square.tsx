import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Direction, Square } from '../../client/api';
import { isSameSquare, type BoardView } from '../../client/squares';
import { squareName } from '../../client/wording';
import { classes } from '../ui/controls';
import { describeTile, TileFace, type TileMark } from './tile';
import { WordStarts } from './word-starts';

export interface SquareAppearance {
  readonly tile: string | null;
  readonly mark?: TileMark;
  readonly arrow?: Direction;
  readonly isTarget?: boolean;
  readonly isLifted?: boolean;
  /** A tap sets the arrow, so a second, however quick, may turn it. */
  readonly takesArrow?: boolean;
}

interface SquareProps extends SquareAppearance {
  readonly game: BoardView;
  readonly square: Square;
  readonly isSpot: boolean;
  readonly onTap: (square: Square) => void;
  readonly onPointerDown?: (event: PointerEvent, square: Square) => void;
}

interface Premium {
  readonly label: string;
  readonly spoken: string;
  readonly colour: string;
}

const TIMES: Partial<string[]> = ['', '', 'double', 'triple', 'quadruple'];
const MARKS = { last: 'last play', laid: 'being placed' };
const MAX_COLOURED = 4;

function premiumAt({ layout, multipliers }: BoardView, { row, col }: Square): Premium | undefined {
  const label = layout[row][col];
  if (label === '') return undefined;
  const times = parseInt(label);
  const kind = label.endsWith('W') ? 'word' : 'letter';
  return {
    label: multipliers ? `×${times}` : label,
    spoken: `${TIMES[times] ?? `${times} times`} ${kind}`,
    colour: `${kind}-${Math.min(times, MAX_COLOURED)}`,
  };
}

export function BoardSquare(props: SquareProps): JSX.Element {
  const { game, square, tile, mark, arrow, isSpot, isTarget, isLifted, takesArrow, onTap, onPointerDown } = props;
  const premium = premiumAt(game, square);
  const isStart = isSameSquare(game.start, square);
  const startsWord = useContext(WordStarts).includes(square.col) && tile !== null;
  const contents =
    tile === null
      ? [isStart && 'start', premium?.spoken ?? 'empty']
      : [describeTile(game, tile), startsWord && 'starts a word'];
  const spoken = [squareName(game, square), ...contents, mark && MARKS[mark], arrow && `typing ${arrow}`];
  const look = {
    square: true,
    [premium?.colour ?? '']: premium,
    target: isTarget,
    lifted: isLifted,
    'word-start': startsWord,
  };
  return (
    <div
      role="gridcell"
      class={classes(look)}
      tabIndex={isSpot ? 0 : -1}
      data-row={square.row}
      data-col={square.col}
      data-repeats={takesArrow || undefined}
      onClick={() => onTap(square)}
      onPointerDown={(event) => onPointerDown?.(event, square)}
    >
      <span class="spoken">{spoken.filter(Boolean).join(', ')}</span>
      {tile === null ? (
        <span class={isStart ? 'star' : 'premium'} aria-hidden="true">
          {isStart ? '★' : premium?.label}
        </span>
      ) : (
        <TileFace game={game} tile={tile} mark={mark} />
      )}
      {arrow && <span class={`arrow ${arrow}`} />}
    </div>
  );
}
