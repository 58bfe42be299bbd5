import type { JSX } from 'preact';
import type { Warning } from '../../client/api';
import { plainWord } from '../../client/wording';

/** What is odd about a position, such as a word list that the server lacks. */
export function PositionWarnings({ warnings = [] }: { warnings?: readonly Warning[] }): JSX.Element | null {
  if (warnings.length === 0) return null;
  return <p class="note">{warnings.map(({ message }) => plainWord(message)).join(' ')}</p>;
}
