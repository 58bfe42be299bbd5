import type { ChatRow, Store } from '../../store/game-store';
import { MINUTE_MS } from '../../util/durations';
import { invalidField, Refusal } from '../../util/refusal';
import { lengthError, plural, printable, splitLines } from '../../util/text';
import { actingSeat } from '../access/policy';
import { requireVersion, type Command } from '../games/command';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import { MAX_CHAT_MESSAGES, type Limits } from '../limits';
import { keyFrom, pageOfRows, type Page, type PageRequest } from '../paging';
import type { Player } from '../players/player-service';
import type { Time } from '../scheduling/uptime';

export type ChatMessage = ChatRow;

export interface ChatParts {
  readonly store: Store;
  readonly repository: GameRepository;
  readonly limits: Limits;
  readonly time: Time;
  /** Called once a message has been committed. */
  readonly announce: (gameId: string, message: ChatMessage) => void;
}

function requireText(text: string, maxLength: number): void {
  const fault = lengthError(text, maxLength);
  if (fault) throw invalidField('text', fault);
  if (splitLines(text).some((line) => printable(line) !== line)) {
    throw invalidField('text', 'must not hold control characters');
  }
}

/** Seats are numbered afresh when a table starts, but a name there is unique, and stays. */
export function withPresentSeat({ table, seats }: Game, message: ChatMessage): ChatMessage {
  const seat = table ? seats.findIndex(({ name }) => name === message.name) : -1;
  return seat < 0 ? message : { ...message, seat };
}

/** Talk among the seated players. It is kept beside a game's log, and leaves the game's version alone. */
export class ChatService {
  constructor(private readonly parts: ChatParts) {}

  say(command: Command, text: string, namedSeat?: number): ChatMessage {
    const { store, repository, limits, time, announce } = this.parts;
    const game = repository.get(command.gameId);
    requireText(text, limits.chatLength);
    const seat = actingSeat(game, command.player, namedSeat);
    requireVersion(game, command);
    this.requireRate(game, command.player);
    const name = game.seats[seat].name ?? command.player.name;
    const message = { id: store.lastChatId(game.id) + 1, seat, name, text, sentAt: time.now() };
    if (message.id > MAX_CHAT_MESSAGES) {
      throw new Refusal('too-large', `This game's chat has reached the limit of ${MAX_CHAT_MESSAGES} messages.`);
    }
    store.addChat(game.id, command.player.id, message);
    announce(game.id, message);
    return message;
  }

  /** Oldest first. */
  page(gameId: string, player: Player, { limit, cursor }: PageRequest): Page<ChatMessage> {
    const game = this.parts.repository.get(gameId);
    actingSeat(game, player);
    const messages = this.parts.store.chatAfter(gameId, keyFrom(cursor) ?? 0, limit + 1);
    const shown = messages.map((message) => withPresentSeat(game, message));
    return pageOfRows(shown, limit, ({ id }) => id);
  }

  /** The count comes from the stored messages, so a restart does not reset it. */
  private requireRate(game: Game, player: Player): void {
    const { store, limits, time } = this.parts;
    const age = time.now() - (store.chatSentAt(game.id, player.id, limits.chatPerMinute) ?? -Infinity);
    // A negative age means that the date has been set back.
    if (age < 0 || age >= MINUTE_MS) return;
    const retryAfterSeconds = Math.ceil((MINUTE_MS - age) / 1000);
    const limit = `You may send ${plural(limits.chatPerMinute, 'message')} a minute.`;
    throw new Refusal('rate-limited', `${limit} Wait ${plural(retryAfterSeconds, 'second')}.`, { retryAfterSeconds });
  }
}
