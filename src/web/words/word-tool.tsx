import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { WordCheck } from '../../client/api';
import { client } from '../connection';
import { useMutation } from '../requests';
import { Form, ErrorMessage, TextField } from '../ui/controls';

export function WordTool({ lexicon }: { lexicon: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [answer, setAnswer] = useState<WordCheck>();
  const { error, run } = useMutation();
  const check = (): void => {
    setAnswer(undefined);
    // In a path, dots alone would mean a folder.
    if (/[^\s.]/.test(typed)) run(async () => setAnswer(await client.checkWord(lexicon, typed.trim())));
  };
  return (
    <div class="stack">
      <Form class="line" onSubmit={check}>
        <TextField label="Check a word" isExact value={typed} onChange={setTyped} />
        <button>Check</button>
      </Form>
      <div role="status">
        {answer && (
          <>
            <p class={answer.valid ? 'good' : 'problem'}>
              <b>{answer.word}</b> is {answer.valid ? '' : 'not '}a word in the {lexicon} list.
            </p>
            {answer.frontHooks.length > 0 && <p class="note">Takes in front: {answer.frontHooks.join(' ')}</p>}
            {answer.backHooks.length > 0 && <p class="note">Takes behind: {answer.backHooks.join(' ')}</p>}
          </>
        )}
      </div>
      <ErrorMessage text={error} />
    </div>
  );
}
