import type { JSX } from 'preact';
import type { BoardView } from '../../client/squares';
import { BLANK_TILE, isBlank, letterOfSymbol, valueOf } from '../../client/tiles';
import { plural } from '../../util/text';
import { classes } from '../ui/controls';

export type TileMark = 'last' | 'laid';

/** For a screen reader. `tile` is as the API writes it. */
export function describeTile(game: BoardView, tile: string): string {
  if (tile === BLANK_TILE) return 'blank';
  return isBlank(game, tile)
    ? `blank as ${letterOfSymbol(game, tile)}`
    : `${tile}, ${plural(valueOf(game, tile), 'point')}`;
}

/** Only a picture: whatever holds it gives it a name. */
export function TileFace({ game, tile, mark }: { game: BoardView; tile: string; mark?: TileMark }): JSX.Element {
  const blank = isBlank(game, tile);
  const letter = tile === BLANK_TILE ? '' : letterOfSymbol(game, tile);
  const value = valueOf(game, tile);
  const look = { tile: true, blank, long: letter.length > 1, dear: value > 9, [mark ?? '']: mark };
  return (
    <span class={classes(look)} aria-hidden="true">
      <b>{letter}</b>
      {!blank && <small>{value}</small>}
    </span>
  );
}

export function TileRow({
  game,
  tiles,
  label,
}: {
  game: BoardView;
  tiles: readonly string[];
  label: string;
}): JSX.Element {
  const spoken = `${label}: ${tiles.map((tile) => (tile === BLANK_TILE ? 'blank' : tile)).join(', ')}`;
  return (
    <div class="rack" role="img" aria-label={spoken} style={{ '--slots': game.rackSize }}>
      {tiles.map((tile, slot) => (
        <span key={slot} class="slot">
          <TileFace game={game} tile={tile} />
        </span>
      ))}
    </div>
  );
}
