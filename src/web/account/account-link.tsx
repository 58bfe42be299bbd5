import type { JSX } from 'preact';
import { ACCOUNT, SIGN_IN } from '../route';
import { useAccount } from '../session';

export function AccountLink(): JSX.Element {
  const account = useAccount();
  return account ? (
    <a class="button quiet" href={ACCOUNT} aria-label={`Account: ${account.handle}`}>
      <bdi>{account.handle}</bdi>
    </a>
  ) : (
    <a class="button quiet" href={SIGN_IN}>
      Sign in
    </a>
  );
}
