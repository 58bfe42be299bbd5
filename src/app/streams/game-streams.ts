import type { Database } from '../../store/database';
import { adjustCount } from '../../util/counts';
import { Refusal, serverStopping } from '../../util/refusal';
import type { GameRepository } from '../games/game-repository';
import type { Limits } from '../limits';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Caller } from '../players/player';
import { GameSubscribers } from './game-subscribers';
import { parseEventId, Subscriber, type EventWriter } from './subscriber';

export interface StreamOptions {
  /** Where the caller connects from. */
  readonly address: string;
  readonly lastEventId?: string;
  /** The caller only looks in, and is not shown as connected. */
  readonly isBrief?: boolean;
}

export interface Subscription {
  /** Sends what was missed and the game as it is. From then on, events are sent as they happen. */
  start(): Promise<void>;
  stop(): void;
}

/** Few enough that the longest messages do not make a reader look slow. */
const CHAT_BATCH = 5;

/** Passes each committed change on to the callers who are connected to its game. */
export class GameStreams implements OutboxConsumer {
  streamCount = 0;
  private readonly subscribersByGame = new Map<string, GameSubscribers>();
  private readonly streamsByAddress = new Map<string, number>();
  private isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly repository: GameRepository,
    private readonly limits: Pick<Limits, 'streams' | 'streamsPerAddress'>,
  ) {}

  /** It makes every refusal here, before anything has been sent. */
  async subscribe(gameId: string, caller: Caller, writer: EventWriter, options: StreamOptions): Promise<Subscription> {
    const { address, lastEventId, isBrief } = options;
    const lastChatId = await this.database.stores.chat.lastId(gameId);
    const game = await this.repository.get(gameId);
    const resumed = lastEventId ? parseEventId(lastEventId) : undefined;
    const subscriber = new Subscriber(caller, writer, game, lastChatId, resumed);
    this.requireCapacityFor(address);
    const subscribers =
      this.subscribersByGame.get(gameId) ??
      new GameSubscribers({ version: game.version, seats: game.seats }, lastChatId);
    this.subscribersByGame.set(gameId, subscribers);
    this.count(address, 1);
    subscribers.add(subscriber, isBrief ? undefined : caller?.id);
    return {
      start: () => this.catchUp(gameId, subscribers, subscriber),
      stop: () => this.unsubscribe(gameId, subscribers, subscriber, address),
    };
  }

  async consume(message: OutboxMessage): Promise<void> {
    const { gameId } = message;
    const subscribers = this.subscribersByGame.get(gameId);
    if (!subscribers) return;
    if (message.type === 'game-changed') {
      const game = await this.repository.findVersion(gameId, message.version);
      if (game) subscribers.showGame(game);
    } else if (message.type === 'chat-sent') {
      for (const chat of await this.database.stores.chat.after(gameId, message.chatId - 1, 1))
        subscribers.showChat(chat);
    } else subscribers.close(gameId);
  }

  close(): void {
    this.isClosed = true;
    for (const subscribers of this.subscribersByGame.values()) subscribers.close();
  }

  private requireCapacityFor(address: string): void {
    const { streams, streamsPerAddress } = this.limits;
    if (this.isClosed) throw serverStopping();
    if ((this.streamsByAddress.get(address) ?? 0) >= streamsPerAddress) {
      throw new Refusal(
        'rate-limited',
        `Your address has its most streams open, ${streamsPerAddress}. Close one first.`,
      );
    }
    if (this.streamCount >= streams) {
      throw new Refusal('busy', `This server has its most streams open, ${streams}. Try again in a moment.`);
    }
  }

  private count(address: string, change: number): void {
    this.streamCount += change;
    adjustCount(this.streamsByAddress, address, change);
  }

  /** A long backlog goes at the reader's pace. It goes live only on a read that the outbox has not overtaken. */
  private async catchUp(gameId: string, subscribers: GameSubscribers, subscriber: Subscriber): Promise<void> {
    while (subscribers.has(subscriber)) {
      // The game is read last, so a caller who has just lost their seat gets nothing that was said since.
      const missed = await this.database.stores.chat.after(gameId, subscriber.chatId, CHAT_BATCH);
      const game = await this.repository.get(gameId);
      if (!subscribers.has(subscriber) || game.version < subscribers.version) continue;
      const readsChat = subscriber.sendMissedChat(game, missed);
      if (!readsChat || (missed.length < CHAT_BATCH && subscriber.chatId >= subscribers.lastChatId)) {
        subscribers.goLive(subscriber, game);
        return;
      }
      await subscriber.writer.drained();
    }
  }

  private unsubscribe(gameId: string, subscribers: GameSubscribers, subscriber: Subscriber, address: string): void {
    this.count(address, -1);
    subscribers.remove(subscriber);
    if (subscribers.isEmpty && this.subscribersByGame.get(gameId) === subscribers)
      this.subscribersByGame.delete(gameId);
  }
}
