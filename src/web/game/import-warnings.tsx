import type { JSX } from 'preact';
import type { Warning } from '../../client/api';
import { plainWarning } from '../review/plain-warning';
import { writeStored, useStoredState } from '../storage';
import { Dialog } from '../ui/dialog';

const keyFor = (id: string): string => `warnings.${id}`;

export function keepWarnings(id: string, warnings: readonly Warning[]): void {
  writeStored('sessionStorage', keyFor(id), warnings.map(plainWarning));
}

export function ImportWarnings({ id }: { id: string }): JSX.Element | null {
  const [warnings, setWarnings] = useStoredState<string[]>('sessionStorage', keyFor(id), []);
  if (warnings.length === 0) return null;
  const close = (): void => setWarnings([]);
  return (
    <Dialog title="The file has opened" onClose={close}>
      <ul class="plain stack">
        {warnings.map((warning, index) => (
          <li key={index}>{warning}</li>
        ))}
      </ul>
      <div class="buttons end">
        <button class="primary" onClick={close}>
          Go on
        </button>
      </div>
    </Dialog>
  );
}
