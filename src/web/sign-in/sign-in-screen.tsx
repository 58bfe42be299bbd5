import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACCOUNT, SIGN_UP } from '../route';
import { useSession } from '../session';
import { TextField, Title } from '../ui/controls';
import { SignInForm } from './sign-in-form';

export function SignInScreen(): JSX.Element {
  const { player, lost } = useSession();
  const [handle, setHandle] = useState(lost?.handle ?? '');
  const [password, setPassword] = useState('');
  const [code, setCode] = useState('');
  return (
    <div class="stack narrow">
      <section class="card stack">
        <Title text="Sign in" isShown />
        <SignInForm credentials={{ handle: handle.trim(), password }} verb="Sign in" isPrimary>
          <TextField label="Handle" purpose="username" isExact value={handle} onChange={setHandle} />
          <TextField label="Password" purpose="current-password" value={password} onChange={setPassword} />
        </SignInForm>
        <p>
          New here? <a href={SIGN_UP}>Make an account</a>
        </p>
        {player?.handle === null && (
          <p class="note">
            You are playing as a guest. <a href={ACCOUNT}>Guest settings</a> has notifications and a link to a second
            device.
          </p>
        )}
      </section>
      <section class="card stack">
        <h2>With a code</h2>
        <p class="note">
          A device that is signed in gives a link code. If you have lost your password, whoever runs this server can
          give you a recovery code.
        </p>
        <SignInForm credentials={{ code }} verb="Use the code">
          <TextField label="Code" purpose="one-time-code" isExact value={code} onChange={setCode} />
        </SignInForm>
      </section>
    </div>
  );
}
