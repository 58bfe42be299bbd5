import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Update } from '../../client/api';
import { mySeats } from '../../client/seats';
import { nameOf, roleOf } from '../../client/wording';
import { client } from '../connection';
import { DeleteButton } from '../home/delete-button';
import { useAction } from '../requests';
import { gameLink, goTo, HOME } from '../route';
import { useKept } from '../storage';
import { Button, Form, Problem, TextField, Title } from '../ui/controls';
import { Chat } from './chat';
import { Presence } from './scoreboard';
import { termsOf } from './terms';
import type { GameProps } from './use-live-game';

function Invitation({ id }: { id: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const link = `${client.url}/${gameLink(id)}`;
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      // A page that is not on HTTPS has no clipboard.
      setOutcome('The link is selected: copy it from there.');
    }
  };
  return (
    <section class="card stack">
      <h2>Invite</h2>
      <div class="line">
        <label class="field">
          Link to share
          <input ref={field} type="text" readOnly value={link} />
        </label>
        <Button onClick={() => void copy()}>Copy</Button>
      </div>
      <p class="note" role="status">
        {outcome}
      </p>
      <p class="note">
        A bot joins with{' '}
        <code>
          scrabble-server bot --url {client.url} --game {id}
        </code>
      </p>
    </section>
  );
}

function JoinForm({ live, state: { game } }: GameProps): JSX.Element {
  const [name, setName] = useKept('localStorage', 'name', '');
  const [joinCode, setJoinCode] = useState('');
  const { isBusy, error, run } = useAction();
  const needsCode = game.table?.needsJoinCode === true && !game.owned;
  const join = async (): Promise<void> => {
    // With a token in hand, a seat whose answer gets lost is still ours.
    if (client.keyring.token === undefined) await client.createPlayer(name.trim());
    try {
      await client.join(game.id, { name: name.trim(), joinCode: needsCode ? joinCode.trim() : undefined });
    } finally {
      live.start();
    }
  };
  if (game.seats.every(({ kind }) => kind !== 'open')) return <p class="note">The table is full. You may watch.</p>;
  return (
    <Form class="stack" onSubmit={() => run(join)}>
      <div class="line">
        <TextField label="Your name" value={name} onChange={setName} />
        {needsCode && <TextField label="Join code" isExact value={joinCode} onChange={setJoinCode} />}
        <button class="primary" aria-disabled={isBusy}>
          Join
        </button>
      </div>
      <Problem text={error} />
    </Form>
  );
}

export function WaitingRoom(props: GameProps): JSX.Element {
  const { live, state } = props;
  const { game } = state;
  const { id, seats, table, version: expectedVersion } = game;
  const { isBusy, error, run } = useAction();
  const act = (request: () => Promise<Update>): void => run(() => live.apply(request()));
  const mine = mySeats(game).at(0);
  const filled = table?.minSeats === seats.length ? 'every seat is' : `${table?.minSeats ?? 0} seats or more are`;
  return (
    <div class="columns">
      <section class="card stack">
        <Title text="Waiting for players" isShown />
        <p class="note">{termsOf(game).join(' · ')}</p>
        <ul class="rows plain" aria-label="Seats">
          {seats.map((facts, seat) => (
            <li key={seat}>
              <span class={facts.kind === 'open' ? 'who note' : 'who'}>
                <Presence state={state} seat={seat} />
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
        {mine === undefined && <JoinForm {...props} />}
        <div class="buttons">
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
        <Problem text={error} />
      </section>
      <div class="stack">
        <Invitation id={id} />
        {mine !== undefined && (
          <section class="card stack">
            <h2>Chat</h2>
            <Chat {...props} />
          </section>
        )}
      </div>
    </div>
  );
}
