import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TournamentState } from '../../client/follow-tournament';
import { dateTimeText } from '../durations';
import { Button } from '../ui/controls';

const FEW = 6;

/** What the director has done, newest first. */
export function ActList({ state: { tournament } }: { state: TournamentState }): JSX.Element {
  const { acts, myEntrantId } = tournament;
  const [showsAll, setShowsAll] = useState(false);
  if (acts.length === 0) return <p class="note">Nothing yet. Pauses, rulings and corrections are listed here.</p>;
  const shown = (showsAll ? acts : acts.slice(-FEW)).toReversed();
  return (
    <>
      <ul class="acts plain">
        {shown.map(({ number, at, text, entrants }) => (
          <li key={number} class={entrants.includes(myEntrantId ?? '') ? 'mine' : undefined}>
            {text}{' '}
            <time class="note" dateTime={at}>
              {dateTimeText(at)}
            </time>
          </li>
        ))}
      </ul>
      {shown.length < acts.length && <Button onClick={() => setShowsAll(true)}>Show all {acts.length}</Button>}
    </>
  );
}
