// What the benchmarks of the built server share.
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

export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

/** The value that this share of them are within. */
export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];
}

export function report(label, times) {
  const at = (share) => quantile(times, share).toFixed(1);
  console.log(`${label}: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms (${times.length} times)`);
}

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
  const env = { PATH: process.env.PATH, PORT: '0', SCRABBLE_RATE_LIMIT: '1000000000', ...settings };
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
  const open = async (path, { body, token } = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const sent = request(url + path, { agent, headers, method: body ? 'POST' : 'GET' });
    const [response] = await once(sent.end(typeof body === 'object' ? JSON.stringify(body) : body), 'response');
    if (response.statusCode >= 300) throw new Error(`${path}: ${await readText(response)}`);
    return response;
  };
  const call = async (path, options) => {
    const response = await open(path, options);
    const text = await readText(response);
    return response.headers['content-type'].includes('json') ? JSON.parse(text) : text;
  };
  await call('/healthz');
  return {
    url,
    open,
    call,
    megabytes: () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024),
    stop: () => child.kill() && exited,
  };
}

/** The moves of a whole game between computers, as requests. People who are dealt from the same seed can repeat them. */
export async function scriptFor(server, seed, seatCount) {
  const seats = Array(seatCount).fill({ kind: 'computer' });
  const { game, token } = await server.call('/v1/games', { body: { seed, seats } });
  const { turns } = await server.call(`/v1/games/${game.id}/computer-play-all`, { body: {}, token });
  return turns
    .filter(({ type }) => type !== 'end-rack')
    .map(({ number, seat, type, at, word, exchanged }) => ({
      number,
      seat,
      type,
      body: { at, word, tiles: exchanged },
    }));
}
