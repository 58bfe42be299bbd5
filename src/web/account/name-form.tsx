import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player } from '../../client/api';
import { client } from '../connection';
import { useMutation } from '../requests';
import { keepPlayer } from '../session';
import { writeStored } from '../storage';
import { ErrorMessage, Form, TextField } from '../ui/controls';

export function NameForm({ player }: { player: Player }): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const [isSaved, setSaved] = useState(false);
  const { isBusy, error, run } = useMutation();
  const name = typed ?? player.name;
  const save = async (): Promise<void> => {
    setSaved(false);
    const renamed = await client.rename(name.trim());
    keepPlayer(renamed);
    // A guest's forms offer the name that was last typed in them.
    if (renamed.handle === null) writeStored('localStorage', 'name', renamed.name);
    setTyped(undefined);
    setSaved(true);
  };
  return (
    <Form class="stack" onSubmit={() => run(save)}>
      <div class="line">
        <TextField label="Your name at a table" value={name} onChange={setTyped} />
        <button aria-disabled={isBusy}>Save</button>
      </div>
      <p class="note" role="status">
        {isSaved && typed === undefined && 'Saved. Games that you are in already keep the old name.'}
      </p>
      <ErrorMessage text={error} />
    </Form>
  );
}
