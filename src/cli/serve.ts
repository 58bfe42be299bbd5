import { setFlagsFromString } from 'node:v8';
import { startServer } from './server';
import { readSettings } from './settings';

export async function serve(): Promise<void> {
  // Left to itself, V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  const server = await startServer(readSettings(process.env), console);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  console.log(`scrabble-server is listening on ${server.url}. Play there, or try the API at ${server.url}/docs`);
}
