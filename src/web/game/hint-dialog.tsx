import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Game, Move, MoveOrder, PlacedTile } from '../../client/api';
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
/** One word may fit in many places, and each is offered only at its best. */
const MOVES_ASKED = 50;

function differentWords(moves: readonly Move[]): Move[] {
  const keys = moves.map(({ word }, rank) => word?.toUpperCase() ?? rank);
  return moves.filter((_, rank) => keys.indexOf(keys[rank]) === rank).slice(0, HINTS);
}

function Hints({ game, sort, onLay }: Pick<HintProps, 'game' | 'onLay'> & { sort: MoveOrder }): JSX.Element {
  const { id } = game;
  const { data, error } = useQuery(useCallback(() => client.hints(id, { sort, limit: MOVES_ASKED }), [id, sort]));
  if (!data) return error === undefined ? <p class="note">Thinking…</p> : <ErrorMessage text={error} />;
  return (
    <div class="moves">
      {data.total === 0 && <p>There is no play. Exchange, or pass.</p>}
      {differentWords(data.moves).map((move, rank) => (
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
