import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Move } from '../../client/api';
import { plainWord, tilesText } from '../../client/wording';
import { percentText } from '../review/shown-review';
import { Button } from '../ui/controls';
import { OffensiveMark } from '../words/offensive-mark';
import { phoniesText } from '../words/phonies-text';
import { moveKey } from './notation';
import type { SearchedMove } from './search';
import type { Moves, OwnMove } from './use-moves';

interface MoveTableProps {
  readonly moves: Moves;
  readonly searched: readonly SearchedMove[];
  /** The key of the move in hand. */
  readonly picked: string | undefined;
  readonly onPick: (move: Move) => void;
  readonly onRemove: (notation: string) => void;
}

type Row = Pick<SearchedMove, 'move'> & Partial<SearchedMove>;

const ROWS_AT_FIRST = 7;

/** Those that were searched come first. */
function rowsOf({ moves: { leading, own }, searched }: MoveTableProps): Row[] {
  const mine = own.flatMap(({ move }) => move ?? []);
  const byEquity = [...leading, ...mine].sort((a, b) => b.equity - a.equity).map((move) => ({ move }));
  const rows = new Map<string, Row>();
  for (const row of [...searched, ...byEquity]) if (!rows.has(moveKey(row.move))) rows.set(moveKey(row.move), row);
  return [...rows.values()];
}

export function moveLabel({ type, at, word = '', exchanged = [] }: Move): string {
  if (type === 'play') return `${at ?? ''} ${plainWord(word)}`;
  return type === 'pass' ? 'Pass' : `Exchange ${tilesText(exchanged)}`;
}

function spreadText(spread: number, places: number): string {
  return `${spread > 0 ? '+' : ''}${spread.toFixed(places)}`;
}

export function MoveTable(props: MoveTableProps): JSX.Element {
  const { moves, searched, picked, onPick, onRemove } = props;
  const [isLong, setLong] = useState(false);
  const ownAs = (move: Move): OwnMove | undefined =>
    moves.own.find((each) => each.move && moveKey(each.move) === moveKey(move));
  const all = rowsOf(props);
  const rows = all.filter(({ move }, rank) => isLong || rank < ROWS_AT_FIRST || ownAs(move));
  const hasChances = searched.some(({ winProbability }) => winProbability !== undefined);
  // An endgame's own figure for a move is its spread.
  const hasEquity = searched.length === 0 || hasChances;
  const removal = (notation: string, label: string): JSX.Element => (
    <Button kind="quiet" label={`Remove ${label}`} onClick={() => onRemove(notation)}>
      ✕
    </Button>
  );
  const rowOf = ({ move, winProbability, spread, exact }: Row): JSX.Element => {
    const key = moveKey(move);
    const own = ownAs(move);
    const { phonies = [] } = own?.move ?? {};
    const about = exact === false ? '≈' : '';
    return (
      <tr key={key} class={own && 'own'}>
        <th scope="row">
          <div>
            <button class="quiet" aria-pressed={key === picked} onClick={() => onPick(move)}>
              <b>
                {moveLabel(move)} {move.offensive && <OffensiveMark />}
              </b>
              <span class="note">
                {own && 'Yours · '}
                {move.leave.length > 0 ? `keeps ${tilesText(move.leave)}` : 'keeps nothing'}
              </span>
              {phonies.length > 0 && <span class="note problem">{phoniesText(phonies)}</span>}
            </button>
            {own && removal(own.notation, moveLabel(move))}
          </div>
        </th>
        <td>{move.score}</td>
        {hasEquity && <td>{move.equity.toFixed(1)}</td>}
        {searched.length > 0 && (
          <td>{spread === undefined ? '–' : hasChances ? spreadText(spread, 1) : about + spreadText(spread, 0)}</td>
        )}
        {hasChances && <td>{winProbability === undefined ? '–' : about + percentText(winProbability)}</td>}
      </tr>
    );
  };
  return (
    <>
      {moves.own.map(
        ({ notation, error }) =>
          error !== undefined && (
            <div key={notation} class="heading">
              <p class="problem">
                {plainWord(notation)}: {error}
              </p>
              {removal(notation, notation)}
            </div>
          ),
      )}
      {rows.length > 0 && (
        <table class="candidates" aria-label="Moves, best first">
          <thead>
            <tr>
              <th>Move</th>
              <th>Score</th>
              {hasEquity && <th>Equity</th>}
              {searched.length > 0 && <th>Spread</th>}
              {hasChances && <th>Wins</th>}
            </tr>
          </thead>
          <tbody>{rows.map(rowOf)}</tbody>
        </table>
      )}
      {all.length > ROWS_AT_FIRST && (
        <Button kind="quiet" onClick={() => setLong(!isLong)}>
          {isLong ? 'Show fewer' : `Show all ${all.length}`}
        </Button>
      )}
    </>
  );
}
