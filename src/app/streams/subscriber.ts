/** One caller's live events of one game, and how far they have got. */
import { invalidField } from '../../util/refusal';
import { may } from '../access/policy';
import { audienceKeyOf } from '../access/seats';
import { withCurrentSeatNumber, type ChatMessage } from '../chat/chat-service';
import type { Update } from '../games/command';
import type { Game } from '../games/game';
import type { Caller } from '../players/player';
import type { StreamWriter } from './open-streams';

export interface Presence {
  readonly seat: number;
  readonly name: string | null;
  readonly connected: boolean;
}

/** Where a subscriber's events go. */
export interface EventWriter extends StreamWriter {
  /** Subscribers who see the same get the very same `update`, so that it need be written out only once. */
  update(id: string, update: Update): void;
  chat(id: string, message: ChatMessage): void;
  presence(presence: Presence): void;
  deleted(gameId: string): void;
}

/** What has been sent. It is the event's id, so the server keeps no backlog: resuming reads the log and the chat from here. */
export interface StreamCursor {
  readonly version: number;
  readonly turns: number;
  readonly chat: number;
}

export function parseEventId(eventId: string): StreamCursor {
  const match = /^(\d{1,15})-(\d{1,15})-(\d{1,15})$/.exec(eventId);
  if (!match) throw invalidField('Last-Event-ID', "must be the id of an event from this game's stream");
  return { version: Number(match[1]), turns: Number(match[2]), chat: Number(match[3]) };
}

export class Subscriber {
  private cursor: StreamCursor;
  private mayReadChat: boolean;

  /** With no cursor to resume from, it begins at the present. */
  constructor(
    private readonly caller: Caller,
    readonly writer: EventWriter,
    game: Game,
    lastChatId: number,
    resumed?: StreamCursor,
  ) {
    this.mayReadChat = may(caller, game, 'chat');
    // A spectator's ids must not count the chat.
    const chat = this.mayReadChat ? lastChatId : (resumed?.chat ?? 0);
    const present = { version: game.version, turns: game.state.turns.length, chat };
    // An id can be ahead of the game once a backup has been restored.
    this.cursor = resumed ? { ...resumed, chat: Math.min(resumed.chat, chat) } : present;
  }

  /** The id of the last chat message that it has been sent. */
  get chatId(): number {
    return this.cursor.chat;
  }

  /** Gives false, and sends nothing, if the caller may not read that game's chat. */
  sendMissedChat(game: Game, messages: readonly ChatMessage[]): boolean {
    this.mayReadChat = may(this.caller, game, 'chat');
    for (const message of messages) this.sendChat(withCurrentSeatNumber(game, message));
    return this.mayReadChat;
  }

  /** It skips a message that it has sent already. */
  sendChat(message: ChatMessage): void {
    if (this.mayReadChat && message.id > this.cursor.chat) this.writer.chat(this.moveTo({ chat: message.id }), message);
  }

  /** Sends the game, with the turns that have not been sent. `shared` has what other subscribers made of this change. */
  sendUpdate(game: Game, lastChatId: number, shared = new Map<string, Update>()): void {
    const mayReadChat = may(this.caller, game, 'chat');
    // What was said before the caller sat down was not missed.
    if (mayReadChat && !this.mayReadChat) this.moveTo({ chat: lastChatId });
    this.mayReadChat = mayReadChat;
    const undos = game.undos.filter(({ version }) => version > this.cursor.version);
    const standing = Math.min(this.cursor.turns, ...undos.map(({ turnCount }) => turnCount));
    const audience = [standing, audienceKeyOf(game, this.caller)].join();
    const update = shared.get(audience) ?? { game, turns: game.state.turns.slice(standing) };
    shared.set(audience, update);
    this.writer.update(this.moveTo({ version: game.version, turns: game.state.turns.length }), update);
  }

  private moveTo(change: Partial<StreamCursor>): string {
    this.cursor = { ...this.cursor, ...change };
    return `${this.cursor.version}-${this.cursor.turns}-${this.cursor.chat}`;
  }
}
