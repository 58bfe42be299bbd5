import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { temporaryFolder } from './files';

export const MAIN = resolve('dist/main.js');

/** Gives a function that starts Node.js, with nothing but these settings. What still runs after a test is killed. */
export function useProcesses() {
  const children: ChildProcess[] = [];
  afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));
  return (args: string[], { cwd = temporaryFolder(), env = {}, program = process.execPath } = {}) => {
    const child = spawn(program, args, { cwd, env });
    const printed = { stdout: '', stderr: '' };
    children.push(child);
    child.stdin.on('error', () => {});
    for (const name of ['stdout', 'stderr'] as const) {
      child[name].setEncoding('utf8').on('data', (text) => {
        printed[name] += text;
        child.emit('printed');
      });
    }
    const ended = once(child, 'close').then(([status]) => ({ status, ...printed }));
    return {
      child,
      cwd,
      ended,
      printed,
      type: (...lines: string[]) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
      /** Waits for its output to match, and fails if it ends first. */
      async prints(pattern: RegExp) {
        for (
          let isOver = false;
          ;
          isOver = await Promise.race([once(child, 'printed').then(() => false), ended.then(() => true)])
        ) {
          const match = pattern.exec(printed.stdout + printed.stderr);
          if (match) return match;
          if (isOver) throw new Error(`It ended without ${pattern}: ${printed.stdout}${printed.stderr}`);
        }
      },
    };
  };
}
