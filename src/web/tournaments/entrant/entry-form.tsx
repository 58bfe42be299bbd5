import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { client } from '../../connection';
import { useMutation } from '../../requests';
import { useAccount } from '../../session';
import { readStored, writeStored } from '../../storage';
import { ErrorMessage, Form, TextField } from '../../ui/controls';

export function EntryForm({ tournament: { id, needsJoinCode, status } }: { tournament: Tournament }): JSX.Element {
  const account = useAccount();
  const [typedName, setName] = useState<string>();
  const name = typedName ?? account?.name ?? readStored('localStorage', 'name', '');
  const [joinCode, setJoinCode] = useState('');
  const { isBusy, error, run } = useMutation();
  const enter = async (): Promise<void> => {
    if (name.trim() === '') throw new Error('Give a name, for the others to know you by.');
    await client.enterTournament(id, { name: name.trim(), joinCode: (needsJoinCode && joinCode.trim()) || undefined });
    if (!account) writeStored('localStorage', 'name', name.trim());
  };
  return (
    <Form class="stack" onSubmit={() => run(enter)}>
      <h2>{status === 'open' ? 'Enter the tournament' : 'Enter late'}</h2>
      <TextField label="Your name" value={name} onChange={setName} />
      {needsJoinCode && <TextField label="Join code" isExact value={joinCode} onChange={setJoinCode} />}
      <button class="primary" aria-disabled={isBusy}>
        Enter
      </button>
      <ErrorMessage text={error} />
      <p class="note">You need no account. In this browser, the same link always leads to your next game.</p>
    </Form>
  );
}
