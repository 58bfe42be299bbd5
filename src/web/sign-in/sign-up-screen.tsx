import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMutation } from '../requests';
import { ACCOUNT, SIGN_IN } from '../route';
import { useSession } from '../session';
import { ErrorMessage, Form, TextField, Title } from '../ui/controls';
import { NewPasswordField } from './new-password-field';
import { signUp } from './switch-player';

export function SignUpScreen(): JSX.Element {
  const { hasToken, player } = useSession();
  const [handle, setHandle] = useState('');
  const [password, setPassword] = useState('');
  const { isBusy, error, run } = useMutation();
  return (
    <section class="card stack narrow">
      <Title text="Make an account" isShown />
      {player?.handle && !isBusy ? (
        <p>
          You have one already: <a href={ACCOUNT}>{player.handle}</a>
        </p>
      ) : (
        <Form class="stack" onSubmit={() => run(() => signUp(handle.trim(), password))}>
          <p>
            With an account, friends can invite you, you can play rated games, and your games follow you to any device.
            {hasToken && ' You keep the games that you have played here.'}
          </p>
          <div class="explained">
            <TextField label="Handle" purpose="username" isExact value={handle} onChange={setHandle} />
            <p class="note">Friends invite you by it. Everyone can see it, and it cannot be changed.</p>
          </div>
          <NewPasswordField label="Password" value={password} onChange={setPassword} />
          <ErrorMessage text={error} />
          <button class="primary" aria-disabled={isBusy}>
            Make the account
          </button>
          <p>
            Have one already? <a href={SIGN_IN}>Sign in</a>
          </p>
        </Form>
      )}
    </section>
  );
}
