import type { JSX } from 'preact';

/** Tells a password manager whose password the form is about. */
export function UsernameHint({ handle }: { handle: string }): JSX.Element {
  return <input type="text" name="username" autocomplete="username" value={handle} readOnly hidden />;
}
