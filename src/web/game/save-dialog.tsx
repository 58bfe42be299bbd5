import type { JSX } from 'preact';
import type { FileFormat } from '../../client/api';
import { client } from '../connection';
import { useMutation } from '../requests';
import { ErrorMessage } from '../ui/controls';
import { Dialog } from '../ui/dialog';

const FORMATS: readonly (readonly [FileFormat, string])[] = [
  ['scrabble', 'The whole game, as text that you can read'],
  ['gcg', 'The moves, for Quackle or Woogles'],
  ['json', 'The whole game, for any board and seats'],
];

/** Long enough for any browser to have begun the download. */
const LINK_LIFE_MS = 60_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}

export function SaveDialog({ id, onClose }: { id: string; onClose: () => void }): JSX.Element {
  const { error, run } = useMutation();
  const save = async (format: FileFormat): Promise<void> => {
    download(`game-${id.slice(0, 8)}.${format}`, await client.exportGame(id, format));
    onClose();
  };
  return (
    <Dialog title="Save as a file" onClose={onClose}>
      <div class="moves">
        {FORMATS.map(([format, use]) => (
          <button key={format} class="format" onClick={() => run(() => save(format))}>
            <b>.{format}</b> <span class="note">{use}</span>
          </button>
        ))}
      </div>
      <ErrorMessage text={error} />
    </Dialog>
  );
}
