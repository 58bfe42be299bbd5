import { spawnSync } from 'node:child_process';
import { Client, NO_REAL_PUSH } from './api';
import { temporaryFolder } from './files';
import { MAIN, useProcesses } from './processes';

export const testWithShell = spawnSync('bash', ['-c', 'curl --version']).status === 0 ? test : test.skip;

/** Gives a function for the built command, run in a folder of its own with nothing but the settings that it is given. */
export function useCommand() {
  const start = useProcesses();
  return (cwd = temporaryFolder()) => {
    let url = '';
    const options = (settings: object) => ({ cwd, env: { PORT: '0', ...NO_REAL_PUSH, ...settings } });
    return {
      cwd,
      nobody: new Client(() => url),
      run: (args: string[], settings = {}) =>
        spawnSync(process.execPath, [MAIN, ...args], { ...options(settings), encoding: 'utf8', timeout: 30_000 }),
      start: (args: string[], settings = {}) => start([MAIN, ...args], options(settings)),
      /** `shellSetUp` is run first, by the shell that then becomes the server. */
      async serve(settings = {}, shellSetUp?: string) {
        const server = shellSetUp
          ? start(['-c', `${shellSetUp}; exec "$0" "$1"`, process.execPath, MAIN], {
              ...options(settings),
              program: '/bin/sh',
            })
          : start([MAIN], options(settings));
        [, url] = await server.prints(/listening on (\S+)\. /);
        const log = () =>
          server.printed.stdout
            .split('\n')
            .slice(0, -1)
            .map((line) => JSON.parse(line));
        const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
          server.child.kill(signal);
          return server.ended;
        };
        return { ...server, url, log, stop };
      },
    };
  };
}
