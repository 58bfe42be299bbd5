import { createHash } from 'node:crypto';
import { toNfc } from '../../util/text';

function hashOf(text: string): string {
  return createHash('sha256').update(toNfc(text.trim())).digest('hex');
}

/** Only this is stored. Comparing hashes also keeps the time of a refusal from giving the code away. */
export function hashJoinCode(code: string): string {
  // By way of capitals, so that ß and SS come out alike.
  return hashOf(toNfc(code).toLowerCase().toUpperCase().toLowerCase());
}

/** Older tables hold the hash of their code in the case that it was typed in. */
export function fitsJoinCode(hash: string | undefined, code: string | undefined): boolean {
  return hash === undefined || (code !== undefined && [hashJoinCode(code), hashOf(code)].includes(hash));
}
