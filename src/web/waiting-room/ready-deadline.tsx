import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { clockText } from '../../client/wording';
import { HOUR_MS, roughDurationText } from '../durations';
import { useElapsedMs } from '../game/timers';

interface DeadlineProps {
  readonly game: Game;
  /** When the game was read, by `performance.now()`. */
  readonly readAt: number;
  /** The caller's. */
  readonly seat?: number;
}

/** Counts down to the forfeit of whoever is not ready at a tournament's table. */
export function ReadyDeadline({ game: { readyLeftMs, seats }, readAt, seat }: DeadlineProps): JSX.Element | null {
  const elapsedMs = useElapsedMs({ readAt }, readyLeftMs !== undefined);
  if (readyLeftMs === undefined) return null;
  const left = Math.max(readyLeftMs - elapsedMs, 0);
  const time = (
    <b role="timer" aria-live="off">
      {left < 2 * HOUR_MS ? clockText(left) : roughDurationText(left)}
    </b>
  );
  if (seat === undefined) return <p>Whoever is not ready in {time} forfeits.</p>;
  if (seats[seat].ready) return <p>Your opponent forfeits unless they are ready in {time}.</p>;
  return <p class="problem">Say that you are ready within {time}, or you forfeit.</p>;
}
