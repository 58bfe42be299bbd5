/** News that lies over the top of the screen, so that the board never moves under a finger. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Tournament } from '../../client/api';
import { useStoredState } from '../storage';
import { Button } from '../ui/controls';

const SHOWN_MS = 12_000;
const MOST_ACTS = 2;

export function Announcements({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="announcements" role="status" aria-atomic="false" aria-label="News of the tournament">
      {children}
    </div>
  );
}

export function Announcement({ onClose, children }: { onClose: () => void; children: ComponentChildren }): JSX.Element {
  return (
    <div class="announcement">
      <div>{children}</div>
      <Button kind="quiet" label="Dismiss" onClick={onClose}>
        ✕
      </Button>
    </div>
  );
}

interface ActsProps {
  readonly tournament: Tournament;
  /** Entrants besides the caller whose affairs are of interest. */
  readonly others?: readonly string[];
}

/** The director's newest acts, for everyone or for the caller. The tab keeps count of them from screen to screen. */
export function ActAnnouncement({ tournament, others = [] }: ActsProps): JSX.Element | null {
  const { id, acts, myEntrantId, directing } = tournament;
  const [seen, setSeen] = useStoredState<number | undefined>('sessionStorage', `acts-seen.${id}`, undefined);
  const count = acts.length;
  useLayoutEffect(() => {
    if (seen === undefined || directing) setSeen(count);
  }, [seen, directing, count, setSeen]);
  const fresh = acts
    .slice(seen ?? count)
    .filter(({ entrants }) => entrants.length === 0 || entrants.some((each) => [myEntrantId, ...others].includes(each)))
    // A pause or its end is stale once anything else has happened.
    .filter(
      ({ type, round }, index, all) =>
        !/-(paused|resumed)$/.test(type) || (round === tournament.round && index === all.length - 1),
    )
    .slice(-MOST_ACTS);
  const newest = fresh.at(-1)?.number;
  useEffect(() => {
    if (newest === undefined) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    // Only time in sight counts.
    const restart = (): void => {
      clearTimeout(timer);
      if (!document.hidden) timer = setTimeout(() => setSeen(newest), SHOWN_MS);
    };
    restart();
    document.addEventListener('visibilitychange', restart);
    return (): void => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', restart);
    };
  }, [newest, setSeen]);
  if (newest === undefined) return null;
  return (
    <Announcement onClose={() => setSeen(newest)}>
      {fresh.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </Announcement>
  );
}
