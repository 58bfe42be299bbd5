import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { useMutation } from '../requests';
import { ErrorMessage, Form, TextField } from '../ui/controls';
import { NO_VARIATION, visit } from './address';

export function PasteForm({ given = '' }: { given?: string }): JSX.Element {
  const [typed, setTyped] = useState(given);
  const { error, run } = useMutation();
  const open = async (): Promise<void> => {
    const position = typed.trim();
    await client.position({ position });
    visit({ ...NO_VARIATION, position });
  };
  return (
    <Form class="card stack" onSubmit={() => run(open)}>
      <div class="line">
        <TextField label="Paste a CGP line" isExact value={typed} onChange={setTyped} />
        <button>Open</button>
      </div>
      <ErrorMessage text={error} />
    </Form>
  );
}
