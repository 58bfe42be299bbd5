import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import type { BoardView } from '../../client/squares';
import { plural } from '../../util/text';
import type { DraftTile } from '../board/draft';
import { describeTile, TileFace } from '../board/tile';
import { pickByKey, type Picking } from '../board/typing';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialog';

interface ExchangeProps {
  readonly game: BoardView & Pick<Game, 'bagCount'>;
  readonly endsGame?: boolean;
  readonly tiles: readonly DraftTile[];
  readonly onExchange: (tiles: string[]) => void;
  readonly onClose: () => void;
}

export function ExchangeDialog({ game, endsGame, tiles, onExchange, onClose }: ExchangeProps): JSX.Element {
  const [ids, setIds] = useState<readonly number[]>([]);
  const chosen = tiles.filter(({ id }) => ids.includes(id)).map(({ tile }) => tile);
  const toggle = (id: number): void => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  const exchange = (): void => {
    onClose();
    onExchange(chosen);
  };
  // Exchange has the focus unless Tab moves it, so that Enter exchanges.
  const buttons = useRef<HTMLDivElement>(null);
  const focusExchange = (): void => buttons.current?.querySelector<HTMLElement>('.primary')?.focus();
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
  useLayoutEffect(focusExchange, []);
  const typed = useRef<Picking>(undefined);
  const chooseByKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Backspace') setIds(ids.slice(0, -1));
    if (!/^[\p{L}?]$/u.test(key) || ctrlKey || metaKey) return;
    typed.current = pickByKey(game, tiles, ids, key, typed.current?.ids === ids ? typed.current : undefined);
    setIds(typed.current.ids);
    focusExchange();
  };
  return (
    <Dialog title="Exchange tiles" onClose={onClose} onKeyDown={chooseByKey}>
      <p class="note">
        Tap or type the tiles to give up. It takes your turn. The bag holds {plural(game.bagCount, 'tile')}.
      </p>
      {endsGame && <p class="problem">This exchange ends the game.</p>}
      <div
        onMouseDown={keepFocus}
        class="rack"
        role="group"
        aria-label="Tiles to exchange"
        style={{ '--slots': game.rackSize }}
      >
        {tiles.map(({ id, tile }) => (
          <button key={id} class="slot" aria-pressed={ids.includes(id)} onClick={() => toggle(id)}>
            <span class="spoken">{describeTile(game, tile)}</span>
            <TileFace game={game} tile={tile} />
          </button>
        ))}
      </div>
      <div ref={buttons} onMouseDown={keepFocus} class="buttons end">
        <Button onClick={() => setIds(tiles.map(({ id }) => id))}>Choose all</Button>
        <Button kind="primary" isOff={chosen.length === 0} onClick={exchange}>
          Exchange {plural(chosen.length, 'tile')}
        </Button>
      </div>
    </Dialog>
  );
}
