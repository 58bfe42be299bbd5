import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { client } from '../connection';
import { keepWarnings } from '../game/import-warnings';
import { useMutation } from '../requests';
import { gameLink, goTo } from '../route';
import { Button, ErrorMessage } from '../ui/controls';

async function open(file: File): Promise<void> {
  const { fileBytes } = await client.limits();
  if (file.size > fileBytes)
    throw new Error(`That is no saved game: the server takes files of up to ${fileBytes} bytes.`);
  const { game, warnings } = await client.importGame(file);
  keepWarnings(game.id, warnings);
  goTo(gameLink(game.id));
}

export function OpenFile(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const { isBusy, error, run } = useMutation();
  const choose = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    // The same file, once mended, must count as a change.
    input.value = '';
    if (file) run(() => open(file));
  };
  return (
    <>
      <Button isOff={isBusy} onClick={() => picker.current?.click()}>
        Open a .scrabble or GCG file
      </Button>
      {/* It has no `accept`: phones grey out files whose extension they do not know. */}
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => choose(currentTarget)} />
      <ErrorMessage text={error} />
    </>
  );
}
