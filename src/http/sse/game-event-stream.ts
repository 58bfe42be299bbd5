import type { ChatMessage } from '../../app/chat/chat-service';
import type { Update } from '../../app/games/command';
import type { EventWriter, Presence } from '../../app/streams/subscriber';
import { memoized } from '../../util/memo';
import { presentChat, presentUpdate } from '../presenters';
import type * as api from '../schemas/table';
import { encoded, EventStream } from './event-stream';

/** An update's events, by their ids. Streams that are to show the same are given the same update. */
const encodingsOf = memoized<Update, Map<string, Buffer>>(() => new Map());

export class GameEventStream extends EventStream implements EventWriter {
  update(id: string, update: Update): void {
    const encodings = encodingsOf(update);
    const event = encodings.get(id) ?? encoded('update', presentUpdate(update, this.caller, this.services.uptime), id);
    encodings.set(id, event);
    this.write(event);
  }

  chat(id: string, message: ChatMessage): void {
    this.write(encoded('chat', presentChat(message), id));
  }

  presence(presence: Presence): void {
    this.write(encoded('presence', presence satisfies api.Presence));
  }

  deleted(id: string): void {
    this.write(encoded('deleted', { id } satisfies api.Deleted));
  }
}
