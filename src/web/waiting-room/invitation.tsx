import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { client } from '../connection';
import { gameLink } from '../route';
import { writeStored, readStored } from '../storage';
import { Button } from '../ui/controls';

const keyFor = (id: string): string => `join-code.${id}`;

/** The server never shows a join code, so its owner's browser remembers it. */
export function keepJoinCode(id: string, joinCode: string): void {
  writeStored('localStorage', keyFor(id), joinCode);
}

export function Invitation({ id, needsCode }: { id: string; needsCode: boolean }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const link = `${client.url}/${gameLink(id)}`;
  const joinCode = readStored<string>('localStorage', keyFor(id), '');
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
      {joinCode && (
        <p>
          The join code is <b>{joinCode}</b>
        </p>
      )}
      <p class="note">
        A bot joins with{' '}
        <code>
          scrabble-server bot --url {client.url} --game {id}
          {needsCode && ' --join-code CODE'}
        </code>
      </p>
    </section>
  );
}
