import type { Warning } from '../../client/api';
import { plainWord, warningText } from '../../client/wording';

/** Only a word loses its brackets: other warnings may quote the file. */
export function plainWarning(warning: Warning): string {
  const text = warningText(warning);
  return warning.code === 'unknown-word' ? plainWord(text) : text;
}
