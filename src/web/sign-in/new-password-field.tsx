import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Checkbox, TextField } from '../ui/controls';

interface NewPasswordProps {
  readonly label: string;
  readonly value: string;
  readonly onChange: (password: string) => void;
}

/** No e-mail can mend a slip of the finger, so the player may look at what they have typed. */
export function NewPasswordField(props: NewPasswordProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <div class="explained">
      <TextField {...props} purpose="new-password" isExact isRevealed={isShown} />
      <p class="note">At least 8 characters. There is no e-mail to reset it by, so keep it safe.</p>
      <Checkbox label="Show it" value={isShown} onChange={setShown} />
    </div>
  );
}
