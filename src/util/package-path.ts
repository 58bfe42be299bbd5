import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A path in the installed package, wherever the process was started. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, '..', '..', ...parts);
}

export function readPackageFile(...parts: string[]): Uint8Array {
  return readFileSync(packagePath(...parts));
}
