import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useMutation } from '../requests';
import { signOut } from '../sign-in/switch-player';
import { Button, ErrorMessage } from '../ui/controls';
import { Confirm } from '../ui/dialog';

export function SignOutButton({ isGuest }: { isGuest: boolean }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, error, run } = useMutation();
  return (
    <>
      <ErrorMessage text={error} />
      <Button isOff={isBusy} onClick={() => (isGuest ? setAsking(true) : run(signOut))}>
        Sign out
      </Button>
      {isAsking && (
        <Confirm
          title="Sign out, and lose your games?"
          verb="Sign out"
          onConfirm={() => run(signOut)}
          onClose={() => setAsking(false)}
        >
          A guest has no password to come back with. Unless you have linked another device, your games and cards are
          lost for good, and so are your tournaments. To keep them, make an account first.
        </Confirm>
      )}
    </>
  );
}
