import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { nameOf } from '../../client/wording';
import { client } from '../connection';
import { PresenceMark } from '../game/scoreboard';
import type { GameProps } from '../game/use-live-game';
import { LEVEL_NAMES } from '../home/levels';
import { useMutation } from '../requests';
import { Button, ErrorMessage } from '../ui/controls';
import { Confirm } from '../ui/dialog';
import { SeatName } from '../ui/player-link';
import { declinersOf, forgetInvitee, noteInvitees } from './declines';

export function SeatList({ live, state }: GameProps): JSX.Element {
  const { game } = state;
  const { error, run } = useMutation();
  // By name, so that the question lapses if someone else takes the seat meanwhile.
  const [doubted, setDoubted] = useState<string>();
  const doubtedSeat = game.seats.findIndex(({ name }) => name === doubted);
  const isPerson = doubtedSeat >= 0 && game.seats[doubtedSeat].kind === 'human';
  const remove = (): void => {
    const request = { seat: doubtedSeat, ban: true, expectedVersion: game.version };
    run(() => live.apply(client.leave(game.id, request)));
  };
  const withdraw = (seat: number): void => {
    forgetInvitee(game.id, seat);
    // The version keeps this from removing a friend who has just sat down.
    run(() => live.apply(client.leave(game.id, { seat, expectedVersion: game.version })));
  };
  useLayoutEffect(() => noteInvitees(game), [game]);
  return (
    <>
      <ul class="rows plain" aria-label="Seats">
        {game.seats.map(({ kind, level, bot, mine, ready, reserved, invite }, seat) => (
          <li key={seat}>
            <span class={kind === 'open' ? 'sitter note' : 'sitter'}>
              <PresenceMark state={state} seat={seat} />
              <span>
                <SeatName game={game} seat={seat} />{' '}
                <span class="note">{mine ? 'you' : bot ? 'bot' : level && LEVEL_NAMES[level]}</span>
              </span>
            </span>
            {kind !== 'open' && <span class={ready ? 'mark good' : 'mark note'}>{ready ? 'Ready' : 'Not ready'}</span>}
            {game.owned && reserved && (
              <Button
                kind="quiet"
                label={`Withdraw the invitation to ${invite ?? 'a guest'}`}
                onClick={() => withdraw(seat)}
              >
                Withdraw
              </Button>
            )}
            {game.owned && kind !== 'open' && !mine && (
              <Button
                kind="quiet"
                label={`Remove ${nameOf(game, seat)}`}
                onClick={() => setDoubted(nameOf(game, seat))}
              >
                Remove
              </Button>
            )}
          </li>
        ))}
      </ul>
      {declinersOf(game).map((name, index) => (
        <p key={index} class="caution">
          <bdi>{name}</bdi> declined. The seat is now open to anyone with the link.
        </p>
      ))}
      <ErrorMessage text={error} />
      {doubtedSeat >= 0 && (
        <Confirm title="Remove this player?" verb="Remove" onConfirm={remove} onClose={() => setDoubted(undefined)}>
          <bdi>{doubted}</bdi> will lose the seat
          {isPerson ? ', and cannot sit down at this table again.' : ', which opens for someone to join.'}
        </Confirm>
      )}
    </>
  );
}
