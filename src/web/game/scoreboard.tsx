import type { JSX } from 'preact';
import type { LoadedState } from '../../client/live-game';
import { roleOf, signed } from '../../client/wording';
import { LEVEL_NAMES } from '../home/levels';
import { classes } from '../ui/controls';
import { SeatName } from '../ui/player-link';
import { Clock, MoveTimer } from './timers';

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
        <li
          key={seat}
          class={classes({ card: true, out: facts.out, mine: facts.mine })}
          aria-current={seat === game.toMove || undefined}
        >
          <span class="who">
            <PresenceMark state={state} seat={seat} /> <SeatName game={game} seat={seat} />{' '}
            <span class="note">{roleOf(game, seat, LEVEL_NAMES)}</span>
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
            {seat === game.toMove && <MoveTimer state={state} />}
          </span>
        </li>
      ))}
    </ul>
  );
}
