import { createPortal, type JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { client } from '../connection';
import { keepWarnings } from '../game/import-warnings';
import { useMutation } from '../requests';
import { gameLink, goTo } from '../route';
import { Button, ErrorMessage, Select } from '../ui/controls';
import { Dialog } from '../ui/dialog';
import { useListNames } from '../words/use-list-names';

const AS_IN_THE_FILE = '';

async function open(file: File, lexicon: string): Promise<void> {
  const { fileBytes } = await client.limits();
  if (file.size > fileBytes)
    throw new Error(`That is no saved game: the server takes files of up to ${fileBytes} bytes.`);
  const { game, warnings } = await client.importGame(file, lexicon === AS_IN_THE_FILE ? {} : { lexicon });
  keepWarnings(game.id, warnings);
  goTo(gameLink(game.id));
}

function ListChoice({ value, onChange }: { value: string; onChange: (lexicon: string) => void }): JSX.Element {
  const lists = (useListNames() ?? []).map((id) => [id, id] as const);
  const choices = [[AS_IN_THE_FILE, 'The one that the file names'] as const, ...lists];
  return <Select label="Word list" value={value} choices={choices} onChange={onChange} />;
}

export function OpenFile(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [isAsking, setAsking] = useState(false);
  const [lexicon, setLexicon] = useState(AS_IN_THE_FILE);
  const { isBusy, error, run, setError } = useMutation();
  const ask = (isOn: boolean): void => {
    setError(undefined);
    setAsking(isOn);
  };
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    // The same file, once mended, must count as a change.
    input.value = '';
    if (file) run(() => open(file, lexicon));
  };
  const dialog = (
    <Dialog title="Open a saved game" onClose={() => ask(false)}>
      <ListChoice value={lexicon} onChange={setLexicon} />
      <p class="note">Play, hints and the review go by this list. A file that names none gets one to suit its tiles.</p>
      <ErrorMessage text={error} />
      <div class="buttons end">
        <Button kind="primary" isOff={isBusy} onClick={() => picker.current?.click()}>
          Choose the file
        </Button>
      </div>
    </Dialog>
  );
  return (
    <>
      <Button onClick={() => ask(true)}>Open a .scrabble or GCG file</Button>
      {/* It has no `accept`: phones grey out files whose extension they do not know. */}
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => choose(currentTarget)} />
      {/* Inside the form for a new game, the dialog's buttons would start one. */}
      {isAsking ? createPortal(dialog, document.body) : <ErrorMessage text={error} />}
    </>
  );
}
