/** What the rows of a round have in common. No news may change a row's height, or a click would land on the next. */
import type { JSX } from 'preact';
import type { Pairing } from '../../../client/api';
import type { PairingPlace } from './use-score-entry';

export interface RowProps extends PairingPlace {
  /** In the order of play. */
  readonly names: readonly string[];
  /** Opens the dialog for a ruling. */
  readonly onRule: () => void;
}

export function TableNumber({ pairing }: { pairing: Pairing }): JSX.Element {
  return (
    <b class="table-index">
      <span class="spoken">Table </span>
      {pairing.index + 1}
    </b>
  );
}

export function Name({ name, hasWon }: { name: string; hasWon: boolean }): JSX.Element {
  return <bdi class={hasWon ? 'good' : undefined}>{name}</bdi>;
}

export function ByeRow({ name }: { name: string }): JSX.Element {
  return (
    <p class="bye">
      <bdi>{name}</bdi> <span class="note">has a bye, which counts as a win by 50.</span>
    </p>
  );
}
