// What the benchmarks of the built server share.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { createInterface } from 'node:readline';
import { text as readText } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

export function report(label, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)].toFixed(1);
  console.log(`${label}: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms (${times.length} times)`);
}

/** Starts the built command, with its database in `folder`. */
export async function startServer(folder) {
  const child = spawn(process.execPath, [MAIN], {
    cwd: folder,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(createInterface(child.stdout), 'line');
  const url = /listening on (\S+)\./.exec(line)[1];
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
    stop: () => child.kill() && once(child, 'exit'),
  };
}
