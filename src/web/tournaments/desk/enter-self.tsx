import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { isRefusal } from '../../../client/errors';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { useAccount } from '../../session';
import { readStored } from '../../storage';
import { ErrorMessage, Form, TextField } from '../../ui/controls';

/** For a director who plays too. */
export function EnterSelf({ tournament: { id, myEntrantId } }: { tournament: Tournament }): JSX.Element {
  const account = useAccount();
  const [name, setName] = useState(() => account?.name ?? readStored<string>('localStorage', 'name', ''));
  const { isBusy, error, run } = useMutation();
  const enter = async (): Promise<void> => {
    if (myEntrantId !== null) return;
    if (name.trim() === '') throw new Error('Give a name, for the others to know you by.');
    await client.enterTournament(id, { self: true, name: name.trim() }).catch((cause: unknown) => {
      throw isRefusal(cause, 'name-taken')
        ? new Error('An entrant has that name. Withdraw them, or choose another.')
        : cause;
    });
  };
  return (
    <>
      <Form class="line" onSubmit={() => run(enter)}>
        <TextField label="Your name, to play too" value={name} onChange={setName} />
        <button aria-disabled={isBusy || myEntrantId !== null}>
          {myEntrantId === null ? 'Enter myself' : 'You are in'}
        </button>
      </Form>
      <ErrorMessage text={error} />
    </>
  );
}
