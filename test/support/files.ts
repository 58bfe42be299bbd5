import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const readData = (name: string) => readFileSync(join(__dirname, '..', 'data', name), 'utf8');

const folders: string[] = [];

/** An empty folder that is removed after the last test of the file. */
export function temporaryFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'scrabble-test-')));
  return folders[folders.length - 1];
}

afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});
