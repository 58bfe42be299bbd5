import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Update } from '../../client/api';
import { mySeats } from '../../client/seats';
import { nameOf, roleOf } from '../../client/wording';
import { client } from '../connection';
import { ChatPanel } from '../game/chat';
import { ruleSummaryOf } from '../game/rule-summary';
import { PresenceMark } from '../game/scoreboard';
import type { GameProps } from '../game/use-live-game';
import { DeleteButton } from '../home/delete-button';
import { useMutation } from '../requests';
import { goTo, HOME } from '../route';
import { Button, ErrorMessage, Title } from '../ui/controls';
import { Invitation } from './invitation';
import { JoinForm } from './join-form';

export function WaitingRoom(props: GameProps): JSX.Element {
  const { live, state } = props;
  const { game } = state;
  const { id, seats, table, version: expectedVersion } = game;
  const { isBusy, error, run } = useMutation();
  const act = (request: () => Promise<Update>): void => run(() => live.apply(request()));
  const mine = mySeats(game).at(0);
  const buttons = useRef<HTMLDivElement>(null);
  const [hasSat, setHasSat] = useState(false);
  useLayoutEffect(() => {
    if (mine === undefined) return;
    setHasSat(true);
    // The form that had the focus has gone.
    if (document.activeElement === document.body) buttons.current?.querySelector('button')?.focus();
  }, [mine]);
  const filled = table?.minSeats === seats.length ? 'every seat is' : `${table?.minSeats ?? 0} seats or more are`;
  return (
    <div class="columns">
      <section class="card stack">
        <Title text="Waiting for players" isShown />
        <p class="note">{ruleSummaryOf(game).join(' · ')}</p>
        <ul class="rows plain" aria-label="Seats">
          {seats.map((facts, seat) => (
            <li key={seat}>
              <span class={facts.kind === 'open' ? 'who note' : 'who'}>
                <PresenceMark state={state} seat={seat} />
                <bdi>{nameOf(game, seat)}</bdi> <span class="note">{roleOf(game, seat)}</span>
              </span>
              {facts.kind !== 'open' && (
                <span class={facts.ready ? 'good' : 'note'}>{facts.ready ? 'Ready' : 'Not ready'}</span>
              )}
              {game.owned && facts.kind !== 'open' && !facts.mine && (
                <Button
                  kind="quiet"
                  label={`Remove ${nameOf(game, seat)}`}
                  onClick={() => act(() => client.leave(id, { seat, expectedVersion }))}
                >
                  Remove
                </Button>
              )}
            </li>
          ))}
        </ul>
        <p class="note">Play begins when {filled} filled, and everyone is ready.</p>
        {mine === undefined && hasSat && <p role="alert">You no longer have a seat here.</p>}
        {mine === undefined && <JoinForm {...props} />}
        <div ref={buttons} class="buttons">
          {mine !== undefined && (
            <>
              <Button
                kind={seats[mine].ready ? undefined : 'primary'}
                isOff={isBusy}
                onClick={() => act(() => client.ready(id, { ready: !seats[mine].ready }))}
              >
                {seats[mine].ready ? 'Not ready after all' : 'I am ready'}
              </Button>
              <Button kind="quiet" isOff={isBusy} onClick={() => act(() => client.leave(id))}>
                Leave
              </Button>
            </>
          )}
          {game.owned && <DeleteButton game={game} onDeleted={() => goTo(HOME)} />}
        </div>
        <ErrorMessage text={error} />
      </section>
      <div class="stack">
        <Invitation id={id} needsCode={table?.needsJoinCode ?? false} />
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
