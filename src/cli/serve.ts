import { startServer } from './server';
import { readSettings } from './settings';

export async function serve(): Promise<void> {
  const server = await startServer(readSettings(process.env), console);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.close());
  console.log(`scrabble-server is listening on ${server.url}. Try it at ${server.url}/docs`);
}
