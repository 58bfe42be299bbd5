import type { JSX } from 'preact';
import { ACCOUNT, SIGN_UP } from '../../route';
import { useSession } from '../../session';

/** A guest is only a token in one browser. */
export function KeepDesk(): JSX.Element | null {
  if (useSession().player?.handle !== null) return null;
  return (
    <p class="caution">
      Only this browser can open this desk, and clearing its data would lose it. To be safe,{' '}
      <a href={SIGN_UP}>make an account</a> or <a href={ACCOUNT}>link another device</a>.
    </p>
  );
}
