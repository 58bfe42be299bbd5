import type { JSX } from 'preact';
import { HOME } from '../route';
import { useAccount } from '../session';
import { Title } from '../ui/controls';
import { SignInForm } from './sign-in-form';

/** Anyone can send a link, so opening one must not be enough to change who the browser is. */
export function LinkScreen({ code }: { code: string }): JSX.Element {
  const account = useAccount();
  return (
    <section class="card stack narrow">
      <Title text="Sign in on this device?" isShown />
      <p>This link signs you in as the player who made it. Go on only if you made it yourself, on your other device.</p>
      {account && (
        <p class="caution">
          You will be signed out as <bdi>{account.handle}</bdi>.
        </p>
      )}
      <SignInForm credentials={{ code }} verb="Sign in" isPrimary />
      <a class="button" href={HOME}>
        Cancel
      </a>
    </section>
  );
}
