import type { JSX } from 'preact';

/** The word lists hold slurs, and a player should know one before playing it. */
export function OffensiveMark(): JSX.Element {
  return (
    <>
      {' '}
      <small class="offensive">offensive</small>
    </>
  );
}
