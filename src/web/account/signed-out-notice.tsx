import type { JSX } from 'preact';
import { SIGN_IN } from '../route';
import { dismissSignedOut, useSession } from '../session';
import { Button } from '../ui/controls';

/** Without it, a revoked token would look like games that have vanished. */
export function SignedOutNotice(): JSX.Element | null {
  const { lost } = useSession();
  if (!lost) return null;
  return (
    <div class="caution heading notice" role="alert">
      <p>
        <b>You have been signed out.</b>{' '}
        {lost.handle === null
          ? 'This device was removed, or the server no longer knows its guest.'
          : 'This device was removed, or the password or the account has changed.'}{' '}
        <a href={SIGN_IN}>Sign in again</a>
      </p>
      <Button kind="quiet" label="Dismiss" onClick={dismissSignedOut}>
        ✕
      </Button>
    </div>
  );
}
