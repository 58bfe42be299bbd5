import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Game, MoveOrder, PlacedTile } from '../../client/api';
import { client } from '../connection';
import { useQuery } from '../requests';
import { useStoredState } from '../storage';
import { Checkbox, ErrorMessage } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { MoveButton } from './move-button';

interface HintProps {
  readonly game: Game;
  readonly onLay: (tiles: readonly PlacedTile[]) => void;
  readonly onClose: () => void;
}

const HINTS = 6;

function Hints({ game, sort, onLay }: Pick<HintProps, 'game' | 'onLay'> & { sort: MoveOrder }): JSX.Element {
  const { id } = game;
  const { data, error } = useQuery(useCallback(() => client.hints(id, { sort, limit: HINTS }), [id, sort]));
  if (!data) return error === undefined ? <p class="note">Thinking…</p> : <ErrorMessage text={error} />;
  return (
    <div class="moves">
      {data.total === 0 && <p>There is no play. Exchange, or pass.</p>}
      {data.moves.map((move, rank) => (
        <MoveButton key={rank} game={game} move={move} onClick={() => onLay(move.tiles ?? [])} />
      ))}
    </div>
  );
}

export function HintDialog({ game, onLay, onClose }: HintProps): JSX.Element {
  const [sort, setSort] = useStoredState<MoveOrder>('localStorage', 'hint-order', 'score');
  const lay = (tiles: readonly PlacedTile[]): void => {
    onClose();
    onLay(tiles);
  };
  return (
    <Dialog title="Hints" onClose={onClose}>
      <p class="note">Pick one to lay its tiles. It is not played until you say so.</p>
      <Hints key={game.version} game={game} sort={sort} onLay={lay} />
      <Checkbox
        label="Also weigh the tiles that I would keep"
        value={sort === 'equity'}
        onChange={(isOn) => setSort(isOn ? 'equity' : 'score')}
      />
    </Dialog>
  );
}
