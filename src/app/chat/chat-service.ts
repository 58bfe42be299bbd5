import type { ChatRow } from '../../store/chat-store';
import type { Database } from '../../store/database';
import { MINUTE_MS } from '../../util/durations';
import { invalidField, Refusal } from '../../util/refusal';
import { lengthError, plural, printable, splitLines } from '../../util/text';
import { authorize, authorizeSeat } from '../access/policy';
import { authorizeChat } from '../access/tournament-policy';
import { requireVersion, type Command } from '../games/command';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { GameTransaction } from '../games/game-transaction';
import type { Limits } from '../limits';
import { publish } from '../outbox/messages';
import { decodeCursor, pageOfRows, type Page, type PageRequest } from '../paging';
import type { Player } from '../players/player';
import type { TournamentRepository } from '../tournaments/tournament-repository';
import { playersToDrop, requireWithinShare } from './chat-room';

export type ChatMessage = ChatRow;

function requireText(text: string, maxLength: number): void {
  const error = lengthError(text, maxLength);
  if (error) throw invalidField('text', error);
  if (splitLines(text).some((line) => printable(line) !== line)) {
    throw invalidField('text', 'must not hold control characters');
  }
}

/** Seats are numbered afresh when a table starts, but a name there is unique, and stays. */
export function withCurrentSeatNumber({ table, seats }: Game, message: ChatMessage): ChatMessage {
  const seat = table ? seats.findIndex(({ name }) => name === message.name) : -1;
  return seat < 0 ? message : { ...message, seat };
}

/** Talk among the seated players. It is kept beside a game's log, and leaves the game's version alone. */
export class ChatService {
  constructor(
    private readonly database: Database,
    private readonly repository: GameRepository,
    private readonly tournaments: TournamentRepository,
    private readonly limits: Limits,
  ) {}

  say(command: Command<ChatMessage>, text: string, namedSeat?: number): Promise<ChatMessage> {
    const { gameId, player } = command;
    return this.repository.run(command, async (transaction) => {
      const { game, stores, now } = transaction;
      requireText(text, this.limits.chatLength);
      const seat = authorizeSeat(player, game, 'chat', namedSeat);
      const tournament = game.tournament && (await this.tournaments.findIn(stores, game.tournament.id));
      if (tournament) authorizeChat(tournament);
      requireVersion(game, command);
      await this.requireRate(transaction, player);
      const id = (await stores.chat.lastId(gameId)) + 1;
      const message = { id, seat, name: game.seats[seat].name ?? player.name, text, sentAt: now };
      await stores.chat.add(gameId, player.id, message);
      const usage = await stores.chat.usage(gameId);
      requireWithinShare(game, usage, player.id);
      for (const leaverId of playersToDrop(game, usage)) await stores.chat.deleteFrom(gameId, leaverId);
      await publish(stores, { type: 'chat-sent', gameId, chatId: id }, now);
      return message;
    });
  }

  /** Oldest first. */
  async page(gameId: string, player: Player, { limit, cursor }: PageRequest): Promise<Page<ChatMessage>> {
    const game = await this.repository.get(gameId);
    authorize(player, game, 'chat');
    const messages = await this.database.stores.chat.after(gameId, decodeCursor(cursor) ?? 0, limit + 1);
    const shown = messages.map((message) => withCurrentSeatNumber(game, message));
    return pageOfRows(shown, limit, ({ id }) => [id]);
  }

  /** The count comes from the stored messages, so a restart does not reset it. */
  private async requireRate({ game, stores, now }: GameTransaction, player: Player): Promise<void> {
    const { chatPerMinute } = this.limits;
    const age = now - ((await stores.chat.sentAt(game.id, player.id, chatPerMinute)) ?? -Infinity);
    // A negative age means that the date has been set back.
    if (age < 0 || age >= MINUTE_MS) return;
    const retryAfterSeconds = Math.ceil((MINUTE_MS - age) / 1000);
    const limit = `You may send ${plural(chatPerMinute, 'message')} a minute.`;
    throw new Refusal('rate-limited', `${limit} Wait ${plural(retryAfterSeconds, 'second')}.`, { retryAfterSeconds });
  }
}
