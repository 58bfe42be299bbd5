// Runs the built server for a script: a benchmark, or the check of an install.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

// A signal would otherwise end the process with no `exit` event, and leave its servers running.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/** An empty folder, which goes when the process does. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'scrabble-bench-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the built command, or another server, with its database and its log in `folder`. */
export async function startServer(folder, { settings = {}, command = [process.execPath, MAIN] } = {}) {
  const logPath = join(folder, 'server.log');
  const log = openSync(logPath, 'w');
  // The limit on requests is out of reach, but not off, so that its cost is counted.
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    SCRABBLE_PUSH: 'listed',
    SCRABBLE_RATE_LIMIT: '1000000000',
    ...settings,
  };
  const child = spawn(command[0], command.slice(1), { cwd: folder, env, stdio: ['ignore', log, 'inherit'] });
  const kill = () => child.kill('SIGKILL');
  const exited = once(child, 'exit').finally(() => process.off('exit', kill));
  process.on('exit', kill);
  closeSync(log);
  let url;
  while (!(url = /listening on (\S+)\. /.exec(readFileSync(logPath, 'utf8'))?.[1])) {
    if (child.exitCode !== null) throw new Error('The server did not start.');
    await sleep(2);
  }
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  const open = async (path, { body, token, key, method = body ? 'POST' : 'GET' } = {}) => {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { 'idempotency-key': key }) };
    const sent = request(url + path, { agent, headers, method });
    const [response] = await once(sent.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
    if (response.statusCode >= 300) throw new Error(`${path}: ${await readText(response)}`);
    return response;
  };
  const call = async (path, options) => {
    const response = await open(path, options);
    const text = await readText(response);
    return response.headers['content-type']?.includes('json') ? JSON.parse(text) : text;
  };
  await call('/healthz');
  return {
    url,
    open,
    call,
    megabytes: () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024),
    stop: (signal) => child.kill(signal) && exited,
  };
}
