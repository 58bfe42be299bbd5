import { join } from 'node:path';

/** A path in the installed package, wherever the process was started. */
export function packagePath(...parts: string[]): string {
  return join(__dirname, '..', '..', ...parts);
}
