import { createHash } from 'node:crypto';
import { toNfc } from '../../util/text';

/** Only this is stored. Comparing hashes also keeps the time of a refusal from giving the code away. */
export function hashJoinCode(code: string): string {
  return createHash('sha256').update(toNfc(code.trim())).digest('hex');
}

export function fitsJoinCode(hash: string | undefined, code: string | undefined): boolean {
  return hash === undefined || (code !== undefined && hashJoinCode(code) === hash);
}
