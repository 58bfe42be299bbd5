import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { temporaryFolder } from './files';

const found = spawnSync(process.env.PYTHON ?? 'python3', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
});

/** Its whole path, since the processes that tests start have no PATH. Naming it in PYTHON makes the tests run, or fail. */
export const PYTHON = found.status === 0 ? found.stdout.trim() : process.env.PYTHON;

// Jest drops what `console` prints in a file whose tests are all skipped.
if (!PYTHON)
  process.stderr.write('Skipping the tests of the Python bots, since python3 is not installed. See PYTHON.\n');

export const testWithPython = PYTHON ? test : test.skip;

/** A folder with copies of the example bots, where their tokens and caches can go. */
export function folderWithBots() {
  const folder = temporaryFolder();
  cpSync('docs/examples', folder, { recursive: true });
  return folder;
}
