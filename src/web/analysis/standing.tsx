import type { JSX } from 'preact';
import { plural } from '../../util/text';
import type { ShownPosition } from './use-position';

/** Who is to move, the size of the bag, and the scores. */
export function Standing({ shown: { details, names } }: { shown: ShownPosition }): JSX.Element {
  const { seats, toMove, bagCount } = details;
  return (
    <p class="status" role="status">
      <strong>{toMove === null ? 'Game over.' : <bdi>{names[toMove]} to move.</bdi>}</strong>{' '}
      {bagCount === 0 ? 'The bag is empty' : `${plural(bagCount, 'tile')} in the bag`}.
      <br />
      {seats.map(({ score }, seat) => (
        <span key={seat}>
          {seat > 0 && ' · '}
          <bdi>{names[seat]}</bdi>: {score}
        </span>
      ))}
    </p>
  );
}
