import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { BLANK_TILE, lettersOf } from '../../client/tiles';
import { classes } from '../ui/controls';

interface KeypadProps {
  readonly game: Game;
  readonly onTile: (tile: string) => void;
  readonly onDelete: () => void;
}

const ROWS = 3;

/** A key for each tile, with how many are not yet on the board. A keyboard types instead, so Tab passes these by. */
export function Keypad({ game, onTile, onDelete }: KeypadProps): JSX.Element {
  const tiles = [...lettersOf(game), BLANK_TILE];
  const key = { type: 'button', tabIndex: -1, 'data-repeats': true } as const;
  return (
    <div
      class="keypad"
      role="group"
      aria-label="Tiles to enter"
      style={{ '--keys': Math.ceil((tiles.length + 1) / ROWS) }}
      // The field keeps the focus, so that Enter still sends the line.
      onMouseDown={(event) => event.preventDefault()}
    >
      {tiles.map((tile) => {
        const count = game.unseen?.[tile] ?? 0;
        const label = `${tile === BLANK_TILE ? 'blank' : tile} ${count} unseen`;
        return (
          <button
            key={tile}
            {...key}
            class={classes({ spent: count === 0 })}
            aria-label={label}
            onClick={() => onTile(tile)}
          >
            {tile} <small>{count}</small>
          </button>
        );
      })}
      <button {...key} class="delete" aria-label="Delete" onClick={onDelete}>
        ←
      </button>
    </div>
  );
}
