import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../connection';
import { useMutation } from '../requests';
import { NewPasswordField } from '../sign-in/new-password-field';
import { ErrorMessage, Form, TextField } from '../ui/controls';
import { UsernameHint } from './username-hint';

interface PasswordFormProps {
  readonly handle: string;
  /** This device came in by a recovery code, and needs no old password. */
  readonly mayReset: boolean;
  readonly onChanged: () => void;
}

export function PasswordForm({ handle, mayReset, onChanged }: PasswordFormProps): JSX.Element {
  const [oldPassword, setOldPassword] = useState('');
  const [password, setPassword] = useState('');
  const [isChanged, setChanged] = useState(false);
  const { isBusy, error, run } = useMutation();
  const change = async (): Promise<void> => {
    setChanged(false);
    await client.changePassword(mayReset ? { password } : { oldPassword, password });
    setOldPassword('');
    setPassword('');
    setChanged(true);
    onChanged();
  };
  return (
    <Form class="card stack" onSubmit={() => run(change)}>
      <h2>Password</h2>
      <UsernameHint handle={handle} />
      {mayReset ? (
        <p class="caution">You came in with a recovery code. Choose a new password now.</p>
      ) : (
        <TextField label="Old password" purpose="current-password" value={oldPassword} onChange={setOldPassword} />
      )}
      <NewPasswordField label="New password" value={password} onChange={setPassword} />
      <ErrorMessage text={error} />
      <div class="buttons">
        <button aria-disabled={isBusy}>Change the password</button>
      </div>
      <p class="note" role="status">
        {isChanged
          ? 'The password is changed, and your other devices are signed out.'
          : 'This signs out your other devices.'}
      </p>
    </Form>
  );
}
