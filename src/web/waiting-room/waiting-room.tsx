import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { isInvited, mySeats } from '../../client/seats';
import { ChatPanel } from '../game/chat';
import { ruleSummaryOf } from '../game/rule-summary';
import type { GameProps } from '../game/use-live-game';
import { DeleteButton } from '../home/delete-button';
import { goTo, HOME } from '../route';
import { Title } from '../ui/controls';
import { Invitation } from './invitation';
import { InvitationButtons } from './invitation-buttons';
import { JoinForm, TurnedAway } from './join-form';
import { SeatButtons } from './seat-buttons';
import { SeatList } from './seat-list';
import { useRemoval } from './use-removal';

function startText({ table, seats }: Game): string {
  if (seats.some(({ reserved }) => reserved))
    return 'Play begins when every invitation is answered, and everyone is ready.';
  const filled = table?.minSeats === seats.length ? 'every seat is' : `${table?.minSeats ?? 0} seats or more are`;
  return `Play begins when ${filled} filled, and everyone is ready.`;
}

export function WaitingRoom(props: GameProps): JSX.Element {
  const { game } = props.state;
  const mine = mySeats(game).at(0);
  const hasFreeSeat = game.seats.some(({ kind, reserved }) => kind === 'open' && !reserved);
  const wasRemoved = useRemoval(game);
  return (
    <div class="columns">
      <section class="card stack">
        <div class="heading">
          <Title text="Waiting for players" isShown />
          {game.owned && <DeleteButton game={game} onDeleted={() => goTo(HOME)} />}
        </div>
        {game.title !== null && (
          <h2>
            <bdi>{game.title}</bdi>
          </h2>
        )}
        <p class="note">{ruleSummaryOf(game).join(' · ')}</p>
        <SeatList {...props} />
        <p class="note">
          {startText(game)}
          {game.rules.idleLimitMs !== null && ' Whoever then takes too long over a move is out of the game.'}
        </p>
        {mine !== undefined && <SeatButtons {...props} seat={mine} />}
        {isInvited(game) && <InvitationButtons game={game} />}
        {mine === undefined && !isInvited(game) && (wasRemoved ? <TurnedAway /> : <JoinForm {...props} />)}
      </section>
      <div class="stack">
        {hasFreeSeat && (mine !== undefined || game.owned) && <Invitation game={game} />}
        {mine !== undefined && (
          <section class="card stack">
            <h2>Chat</h2>
            <ChatPanel {...props} />
          </section>
        )}
      </div>
    </div>
  );
}
