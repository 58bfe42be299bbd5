import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LoadedState } from '../../client/live-game';
import { clockLeft } from '../../client/seats';
import { clockText, nameOf, roleOf, signed } from '../../client/wording';
import { classes } from '../ui/controls';

const TICK_MS = 200;
const SHORT_OF_TIME_MS = 30_000;

function Clock({ state: { game, readAt, isOffline }, seat }: { state: LoadedState; seat: number }): JSX.Element {
  const [now, setNow] = useState(() => performance.now());
  const isRunning = seat === game.toMove && !isOffline;
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return (): void => clearInterval(timer);
  }, [isRunning]);
  const left = clockLeft(game, seat, Math.max(now - readAt, 0)) ?? 0;
  return (
    <span class={classes({ clock: true, short: left < SHORT_OF_TIME_MS })} role="timer">
      {clockText(left)}
    </span>
  );
}

export function PresenceMark({
  state: { game, connected },
  seat,
}: {
  state: LoadedState;
  seat: number;
}): JSX.Element | null {
  if (!game.shared || game.seats[seat].kind !== 'human') return null;
  const text = connected[seat] ? 'connected' : 'away';
  return <span class={`presence ${text}`} role="img" aria-label={text} title={text} />;
}

export function Scoreboard({ state }: { state: LoadedState }): JSX.Element {
  const { game } = state;
  return (
    <ul class="scores plain" aria-label="Scores" data-seats={game.seats.length}>
      {game.seats.map((facts, seat) => (
        <li key={seat} class={classes({ card: true, out: facts.out })} aria-current={seat === game.toMove || undefined}>
          <span class="who">
            <PresenceMark state={state} seat={seat} />
            <bdi title={nameOf(game, seat)}>{nameOf(game, seat)}</bdi>
            <span class="note">{roleOf(game, seat)}</span>
          </span>
          <span class="figures">
            <strong>{facts.score}</strong>
            {facts.lastScore !== null && (
              <span class="note">
                <span class="spoken">last turn </span>
                {signed(facts.lastScore)}
              </span>
            )}
            {facts.clockMs !== undefined && <Clock state={state} seat={seat} />}
          </span>
        </li>
      ))}
    </ul>
  );
}
