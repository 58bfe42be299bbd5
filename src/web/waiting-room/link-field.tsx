import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../ui/controls';

export function LinkField({ label, link }: { label: string; link: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      // A page that is not on HTTPS, as on a home network, has only the old way to the clipboard.
      // eslint-disable-next-line @typescript-eslint/no-deprecated
      setOutcome(document.execCommand('copy') ? 'Copied.' : 'The link is selected: copy it from there.');
    }
  };
  return (
    <>
      <div class="line">
        <label class="field">
          {label}
          <input ref={field} type="text" readOnly value={link} />
        </label>
        <Button onClick={() => void copy()}>Copy</Button>
      </div>
      <p class="note" role="status">
        {outcome}
      </p>
    </>
  );
}
