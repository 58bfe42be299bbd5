import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import { plural } from '../../util/text';
import type { DraftTile } from '../board/draft';
import { describeTile, TileFace } from '../board/tile';
import { Button } from '../ui/controls';
import { Dialog } from '../ui/dialog';

interface ExchangeProps {
  readonly game: Game;
  readonly tiles: readonly DraftTile[];
  readonly onExchange: (tiles: string[]) => void;
  readonly onClose: () => void;
}

export function ExchangeDialog({ game, tiles, onExchange, onClose }: ExchangeProps): JSX.Element {
  const [ids, setIds] = useState<readonly number[]>([]);
  const chosen = tiles.filter(({ id }) => ids.includes(id)).map(({ tile }) => tile);
  const toggle = (id: number): void => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
  const exchange = (): void => {
    onClose();
    onExchange(chosen);
  };
  const chooseByKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    const match = tiles.find(({ id, tile }) => tile === key.toUpperCase() && !ids.includes(id));
    if (match && !ctrlKey && !metaKey) toggle(match.id);
  };
  return (
    <Dialog title="Exchange tiles" onClose={onClose} onKeyDown={chooseByKey}>
      <p class="note">
        Tap or type the tiles to give up. It takes your turn. The bag holds {plural(game.bagCount, 'tile')}.
      </p>
      <div class="rack" role="group" aria-label="Tiles to exchange" style={{ '--slots': game.rackSize }}>
        {tiles.map(({ id, tile }) => (
          <button key={id} class="slot" aria-pressed={ids.includes(id)} onClick={() => toggle(id)}>
            <span class="spoken">{describeTile(game, tile)}</span>
            <TileFace game={game} tile={tile} />
          </button>
        ))}
      </div>
      <div class="buttons end">
        <Button onClick={() => setIds(tiles.map(({ id }) => id))}>Choose all</Button>
        <Button kind="primary" isOff={chosen.length === 0} onClick={exchange}>
          Exchange {plural(chosen.length, 'tile')}
        </Button>
      </div>
    </Dialog>
  );
}
