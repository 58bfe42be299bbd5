/** Reads server-sent events with `fetch`, since `EventSource` cannot send a token. */
import { createParser } from 'eventsource-parser';
import type { PlayerStreamEvents, StreamEvents, TournamentStreamEvents } from './api';
import { ConnectionError } from './errors';

type EventOf<Events> = {
  [Name in keyof Events]-?: { name: Name; id?: string; data: NonNullable<Events[Name]> };
}[keyof Events];

export type GameEvent = EventOf<StreamEvents>;
export type PlayerEvent = EventOf<PlayerStreamEvents>;
export type TournamentEvent = EventOf<TournamentStreamEvents>;

type Body = ReadableStream<Uint8Array> | null;

/** The server sends something every 15 seconds, so a stream that is silent for this long has died. */
const SILENCE_MS = 40_000;

/** It ends, or throws a `ConnectionError`, when the server ends the stream, the stream breaks or `signal` aborts. */
export async function* readEvents<Event>(
  signal: AbortSignal,
  open: (hangUp: AbortSignal) => Promise<Body>,
): AsyncGenerator<Event> {
  const connection = new AbortController();
  const hangUp = (): void => connection.abort();
  const inTime = <T>(step: Promise<T>): Promise<T> => {
    const timer = setTimeout(hangUp, SILENCE_MS);
    return step.finally(() => clearTimeout(timer));
  };
  const events: Event[] = [];
  const parser = createParser({
    onEvent: ({ event, id, data }) => events.push({ name: event, id, data: JSON.parse(data) as unknown } as Event),
  });
  const decoder = new TextDecoder();
  if (signal.aborted) hangUp();
  signal.addEventListener('abort', hangUp);
  try {
    const reader = (await inTime(open(connection.signal)))?.getReader();
    // Node's fetch may lose track of a signal once the headers are in, so the body is cancelled by hand.
    connection.signal.addEventListener('abort', () => void reader?.cancel().catch(() => undefined));
    while (reader) {
      const chunk = await inTime(reader.read()).catch((cause: unknown) => {
        throw new ConnectionError('The connection to the server was lost.', { cause });
      });
      if (chunk.done) return;
      parser.feed(decoder.decode(chunk.value, { stream: true }));
      yield* events.splice(0);
    }
  } finally {
    signal.removeEventListener('abort', hangUp);
    hangUp();
  }
}
