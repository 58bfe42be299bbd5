import type { JSX } from 'preact';
import type { Pairing, Tournament } from '../../client/api';
import { namesIn, outcomeNote } from './meetings';

/** A pairing for an onlooker: "North v South", or "North 412, South 388" once it has a result. */
export function PairingLine({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }): JSX.Element {
  const { entrants, scores } = pairing;
  const [first, second] = entrants.map(namesIn(tournament)).map((name) => <bdi key={name}>{name}</bdi>);
  if (entrants.length === 1) return <>{first} has a bye</>;
  if (!scores)
    return (
      <>
        {first} v {second}
      </>
    );
  const note = outcomeNote(pairing);
  return (
    <>
      {first} <b>{scores[0]}</b>, {second} <b>{scores[1]}</b>
      {note && ` (${note})`}
    </>
  );
}
