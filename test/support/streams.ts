import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, Handle } from './api';
import { breachByEvent } from './contract';

const breaches: string[] = [];

afterEach(() => expect(breaches.splice(0)).toEqual([]));

export async function until(isDone: () => unknown) {
  while (!(await isDone())) await sleep(2);
}

/** Opens a game's stream, or a player's, and reads nothing from it. */
export async function connect({ client, path }: Pick<Handle, 'client' | 'path'>, lastEventId?: string, query = '') {
  const headers = {
    ...(client.token && { authorization: `Bearer ${client.token}` }),
    ...(lastEventId && { 'last-event-id': lastEventId }),
  };
  const [response] = await once(get(`${client.url()}${path}/events${query}`, { headers, agent: false }), 'response');
  // A stream that is cut off is an error to Node, and just the end to these tests.
  return (response as IncomingMessage).on('error', () => {});
}

export function read(response: IncomingMessage) {
  const stream = {
    // eslint-disable-next-line @typescript-eslint/no-explicit-any -- Answers are checked by what tests expect of them.
    events: [] as { id?: string; type: string; data: any }[],
    keepAlives: 0,
    hasEnded: false,
    dataOf: (type: string) => stream.events.filter((event) => event.type === type).map(({ data }) => data),
    turns: () => stream.dataOf('update').flatMap(({ turns }) => turns),
    chat: () => stream.dataOf('chat').map(({ text }) => text),
    presence: () => stream.dataOf('presence').map(({ name, connected }) => `${name} ${connected ? 'on' : 'off'}`),
    lastId: () => stream.events.findLast(({ id }) => id)?.id,
    /** Waits for the update of that version. */
    reach: (version: number) => until(() => stream.dataOf('update').at(-1)?.game.version >= version),
    close: () => response.destroy(),
  };
  let pending = '';
  response.setEncoding('utf8').on('close', () => (stream.hasEnded = true));
  response.on('data', (chunk) => {
    const blocks = (pending + chunk).split('\n\n');
    pending = blocks.pop()!;
    for (const block of blocks) {
      const fields = Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/s)));
      if (!fields.event) {
        stream.keepAlives += 1;
        continue;
      }
      const data = JSON.parse(fields.data);
      const breach = breachByEvent(fields.event, data);
      if (breach) breaches.push(breach);
      stream.events.push({ id: fields.id, type: fields.event, data });
    }
  });
  return stream;
}

/** Collects a game's events. It resolves once the stream has caught up and given each seat's presence. */
export async function listen(handle: Handle, lastEventId?: string) {
  const stream = read(await connect(handle, lastEventId));
  await until(() => stream.dataOf('presence').length >= stream.dataOf('update').at(0)?.game.seats.length);
  return stream;
}

/** Collects a player's events. It resolves once the stream has caught up. */
export async function follow(client: Client, lastEventId?: string) {
  const stream = read(await connect({ client, path: '/v1/players/me' }, lastEventId));
  await until(() => stream.dataOf('caught-up').length > 0);
  return Object.assign(stream, { games: () => stream.dataOf('game').map(({ game }) => game) });
}
