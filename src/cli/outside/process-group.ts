/** Runs a shell command so that it can be ended together with all that it has started. */
import { spawn, spawnSync, type ChildProcessByStdio } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';

export type Child = ChildProcessByStdio<Writable, Readable, null>;

const IS_WINDOWS = process.platform === 'win32';

const running = new Set<Child>();

/** It acts only once, since the id may later be another process's. */
export function killGroup(child: Child): void {
  if (!running.delete(child) || child.pid === undefined) return;
  if (IS_WINDOWS) {
    if (child.exitCode === null) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

/** A terminal's signals do not reach a group of its own, so whoever handles them must call this. */
export function killAllGroups(): void {
  running.forEach(killGroup);
}

export function spawnGroup(command: string, stderr: 'inherit' | 'ignore'): Child {
  if (!process.listeners('exit').includes(killAllGroups)) process.on('exit', killAllGroups);
  const child = spawn(command, { shell: true, detached: !IS_WINDOWS, stdio: ['pipe', 'pipe', stderr] });
  running.add(child);
  return child.once('exit', () => killGroup(child));
}
