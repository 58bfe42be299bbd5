import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import type { Tournament } from '../../../client/api';
import { isRefusal } from '../../../client/errors';
import { client } from '../../connection';
import { useMutation, useQuery } from '../../requests';
import { ErrorMessage, Form, TextField } from '../../ui/controls';

/** A way back in, by the director's code. */
export function CodeForm({ id, isOpen }: { id: string; isOpen: boolean }): JSX.Element {
  const [code, setCode] = useState('');
  const { isBusy, error, run } = useMutation();
  const claim = async (): Promise<void> => {
    if (code.trim() === '') throw new Error('Ask the director for a code, and type it here.');
    await client.enterTournament(id, { code: code.trim() });
  };
  return (
    <details open={isOpen}>
      <summary>I have a code from the director</summary>
      <Form class="stack" onSubmit={() => run(claim)}>
        <div class="line">
          <TextField label="Entry code" isExact value={code} onChange={setCode} />
          <button aria-disabled={isBusy}>Use it</button>
        </div>
        <ErrorMessage text={error} />
      </Form>
    </details>
  );
}

/** Uses the code of the link that led here. */
export function LinkedCode({ tournament, code }: { tournament: Tournament; code: string }): JSX.Element | null {
  const { id, myEntrantId } = tournament;
  const [hadEntry] = useState(myEntrantId !== null);
  const { error, isCurrent } = useQuery(
    useCallback(async () => {
      await client.enterTournament(id, { code }).catch((cause: unknown) => {
        // The link has done its work before, and is now only the way to this screen.
        if (!hadEntry || !isRefusal(cause, 'bad-credentials')) throw cause;
      });
    }, [id, code, hadEntry]),
  );
  if (error === undefined) return isCurrent ? null : <p class="note">Checking your code…</p>;
  return hadEntry || myEntrantId === null ? <ErrorMessage text={error} /> : null;
}
