/** One caller's live events of one game, and how far they have got. */
import type { Store } from '../../store/game-store';
import { invalidField } from '../../util/refusal';
import { owns, seatsHeld } from '../access/policy';
import { withPresentSeat, type ChatMessage } from '../chat/chat-service';
import type { Update } from '../games/command';
import type { Game } from '../games/game';
import type { Caller } from '../players/player-service';

export interface Presence {
  readonly seat: number;
  readonly name: string | null;
  readonly connected: boolean;
}

/** Where a feed's events go. */
export interface EventWriter {
  /** Feeds whose callers see the same get the very same `update`, so that it need be written out only once. */
  update(id: string, update: Update): void;
  chat(id: string, message: ChatMessage): void;
  presence(presence: Presence): void;
  deleted(gameId: string): void;
  /** Resolves once the reader has taken what was sent, or has gone. */
  drained(): Promise<void>;
  end(): void;
}

/** What has been sent. It is the event's id, so the client holds it and the server need not. */
export interface StreamCursor {
  /** It only gives each update an id of its own. */
  readonly version: number;
  readonly turns: number;
  readonly chat: number;
}

/** Few enough that the longest messages do not make a reader look slow. */
const CHAT_BATCH = 5;

export function parseEventId(eventId: string): StreamCursor {
  const match = /^(\d{1,15})-(\d{1,15})-(\d{1,15})$/.exec(eventId);
  if (!match) throw invalidField('Last-Event-ID', "must be the id of an event from this game's stream");
  return { version: Number(match[1]), turns: Number(match[2]), chat: Number(match[3]) };
}

export class Subscriber {
  private place: StreamCursor;
  private isSeated: boolean;

  /** With no place to resume from, the feed begins at the present. */
  constructor(
    private readonly caller: Caller,
    readonly sink: EventWriter,
    private readonly store: Store,
    game: Game,
    resumed?: StreamCursor,
  ) {
    this.isSeated = seatsHeld(game, caller).length > 0;
    // A spectator's ids must not count the chat.
    const chat = this.isSeated ? store.lastChatId(game.id) : (resumed?.chat ?? 0);
    const present = { version: game.version, turns: game.state.turns.length, chat };
    // An id can be ahead of the game once a backup has been restored.
    this.place = resumed ? { ...resumed, chat: Math.min(resumed.chat, chat) } : present;
  }

  /** Sends a batch of the chat that was missed, and tells whether there may be more. */
  sendMissedChat(game: Game): boolean {
    this.isSeated = seatsHeld(game, this.caller).length > 0;
    const messages = this.isSeated ? this.store.chatAfter(game.id, this.place.chat, CHAT_BATCH) : [];
    for (const message of messages) this.sendChat(withPresentSeat(game, message));
    return messages.length === CHAT_BATCH;
  }

  sendChat(message: ChatMessage): void {
    if (this.isSeated) this.sink.chat(this.moveTo({ chat: message.id }), message);
  }

  /** Sends the game, with the turns that have not been sent. `shared` has what other feeds made of this change. */
  sendUpdate(game: Game, shared = new Map<string, Update>()): void {
    const isSeated = seatsHeld(game, this.caller).length > 0;
    // What was said before the caller sat down was not missed.
    if (isSeated && !this.isSeated) this.moveTo({ chat: this.store.lastChatId(game.id) });
    this.isSeated = isSeated;
    const audience = [this.place.turns, (isSeated || owns(this.caller, game)) && this.caller?.id].join();
    const update = shared.get(audience) ?? { game, turns: game.state.turns.slice(this.place.turns) };
    shared.set(audience, update);
    this.sink.update(this.moveTo({ version: game.version, turns: game.state.turns.length }), update);
  }

  private moveTo(change: Partial<StreamCursor>): string {
    this.place = { ...this.place, ...change };
    return `${this.place.version}-${this.place.turns}-${this.place.chat}`;
  }
}
