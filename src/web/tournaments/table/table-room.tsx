import type { JSX } from 'preact';
import { mySeats } from '../../../client/seats';
import { nameOf, PAUSED } from '../../../client/wording';
import { ChatPanel } from '../../game/chat';
import { PauseButton } from '../../game/pause-button';
import { ruleSummaryOf } from '../../game/rule-summary';
import { TournamentLine } from '../../game/tournament-line';
import type { GameProps } from '../../game/use-live-game';
import { Title } from '../../ui/controls';
import { ReadyDeadline } from '../../waiting-room/ready-deadline';
import { SeatButtons } from '../../waiting-room/seat-buttons';
import { SeatList } from '../../waiting-room/seat-list';

/** The waiting room of a tournament's table, whose seats are given. */
export function TableRoom(props: GameProps): JSX.Element {
  const { game, readAt } = props.state;
  const mine = mySeats(game).at(0);
  const isAwaited = mine !== undefined && !game.seats[mine].ready;
  return (
    <div class="single stack">
      <section class="card stack">
        <TournamentLine game={game} />
        <Title text={isAwaited ? 'Get ready' : 'Waiting for players'} isShown />
        {game.paused && <p class="paused">{PAUSED}</p>}
        <SeatList {...props} />
        <p>
          {mine === 0 ? (
            'You go'
          ) : (
            <>
              <bdi>{nameOf(game, 0)}</bdi> goes
            </>
          )}{' '}
          first. Play begins when both are ready
          {game.paused && ', and the pause is over'}.
        </p>
        <ReadyDeadline game={game} readAt={readAt} seat={mine} />
        {mine !== undefined && <SeatButtons {...props} seat={mine} />}
        <PauseButton {...props} />
        <p class="note">{ruleSummaryOf(game).join(' · ')}</p>
      </section>
      {mine !== undefined && (
        <section class="card stack">
          <h2>Chat</h2>
          <ChatPanel {...props} />
        </section>
      )}
    </div>
  );
}
