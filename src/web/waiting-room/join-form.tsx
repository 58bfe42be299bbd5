import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasSeatForMe } from '../../client/seats';
import { client } from '../connection';
import type { GameProps } from '../game/use-live-game';
import { useMutation } from '../requests';
import { HOME, SIGN_IN } from '../route';
import { useAccount } from '../session';
import { useStoredState } from '../storage';
import { ErrorMessage, Form, TextField } from '../ui/controls';

export function TurnedAway(): JSX.Element {
  return (
    <>
      <p class="caution" role="alert">
        The host has removed you from this table. You may still watch the game.
      </p>
      <div class="buttons">
        <a class="button" href={HOME}>
          Find another table
        </a>
      </div>
    </>
  );
}

export function JoinForm({ live, state: { game } }: GameProps): JSX.Element {
  const account = useAccount();
  const [guestName, setGuestName] = useStoredState('localStorage', 'name', '');
  const [otherName, setOtherName] = useState<string>();
  const [name, setName] = account ? [otherName ?? account.name, setOtherName] : [guestName, setGuestName];
  const [joinCode, setJoinCode] = useState('');
  const { isBusy, error, run } = useMutation();
  const needsCode = game.table?.needsJoinCode === true && !game.owned;
  const join = async (): Promise<void> => {
    if (name.trim() === '') throw new Error('Give a name, for the others to know you by.');
    // With a token in hand, a seat whose answer gets lost is still ours.
    if (client.keyring.token === undefined) await client.createPlayer(name.trim());
    try {
      await client.join(game.id, { name: name.trim(), joinCode: needsCode ? joinCode.trim() : undefined });
    } finally {
      live.start();
    }
  };
  if (game.seats.every(({ kind }) => kind !== 'open')) return <p class="note">The table is full. You may watch.</p>;
  if (!hasSeatForMe(game) || (game.rated && !account)) {
    return (
      <p class="note">
        {hasSeatForMe(game) ? 'A rated game needs an account.' : 'Every free seat is kept for someone. You may watch.'}{' '}
        {!account && <a href={SIGN_IN}>Sign in to play.</a>}
      </p>
    );
  }
  return (
    <Form class="stack" onSubmit={() => run(join)}>
      <div class="line">
        <TextField label="Your name" value={name} onChange={setName} />
        {needsCode && <TextField label="Join code" isExact value={joinCode} onChange={setJoinCode} />}
        <button class="primary" aria-disabled={isBusy}>
          Join
        </button>
      </div>
      <ErrorMessage text={error} />
    </Form>
  );
}
