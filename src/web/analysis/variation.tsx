import type { JSX } from 'preact';
import { plainWord } from '../../client/wording';
import { Button, ROW_STEPS } from '../ui/controls';
import { visit, type Address } from './address';

function plyLabel(notation: string | undefined): string {
  if (notation === undefined) return 'Start';
  return notation === '-' ? 'Pass' : plainWord(notation).replace(/^-/, 'Exchange ');
}

/** The moves that have been played on the board, to step along. */
export function Variation({ address }: { address: Address }): JSX.Element | null {
  const { plies, at } = address;
  const stepTo = (index: number): void => {
    if (index in plies) visit({ ...address, at: index });
  };
  const stepByKey = (event: KeyboardEvent): void => {
    if (!event.altKey && !event.metaKey) stepTo(at + (ROW_STEPS[event.key] ?? NaN));
  };
  return plies.length === 1 ? null : (
    <nav class="variation" aria-label="Variation" onKeyDown={stepByKey}>
      <Button repeats label="Step back" isOff={at === 0} onClick={() => stepTo(at - 1)}>
        ◀
      </Button>
      <div class="buttons">
        {plies.map(({ move }, index) => (
          <button key={index} class="quiet" aria-pressed={index === at} onClick={() => stepTo(index)}>
            {plyLabel(move)}
          </button>
        ))}
      </div>
      <Button repeats label="Step forward" isOff={at === plies.length - 1} onClick={() => stepTo(at + 1)}>
        ▶
      </Button>
    </nav>
  );
}
