import type { Database } from '../../store/database';
import type { GameRepository } from '../games/game-repository';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Caller } from '../players/player';
import { GameSubscribers } from './game-subscribers';
import type { OpenStreams, Subscription } from './open-streams';
import type { SharedPresence } from './shared-presence';
import { parseEventId, Subscriber, type EventWriter } from './subscriber';

export interface StreamOptions {
  /** Where the caller connects from. */
  readonly address: string;
  readonly lastEventId?: string;
  /** The caller only looks in, and is not shown as connected. */
  readonly isBrief?: boolean;
}

/** Few enough that the longest messages do not make a reader look slow. */
const CHAT_BATCH = 5;
/** Reading for thousands of games then takes about a second, and leaves connections for moves. */
const GAMES_READ_AT_ONCE = 4;

async function forEachInParallel<Item>(items: Iterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  const queue = [...items].values();
  const drain = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  const outcomes = await Promise.allSettled(Array.from({ length: GAMES_READ_AT_ONCE }, drain));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

/** Passes each committed change on to the callers who are connected to its game. */
export class GameStreams implements OutboxConsumer {
  private readonly subscribersByGame = new Map<string, GameSubscribers>();

  constructor(
    private readonly database: Database,
    private readonly repository: GameRepository,
    private readonly openStreams: OpenStreams,
    private readonly sharedPresence?: SharedPresence,
  ) {}

  /** It makes every refusal here, before anything has been sent. */
  async subscribe(gameId: string, caller: Caller, writer: EventWriter, options: StreamOptions): Promise<Subscription> {
    const { address, lastEventId, isBrief } = options;
    const lastChatId = await this.database.stores.chat.lastId(gameId);
    const game = await this.repository.get(gameId);
    const resumed = lastEventId ? parseEventId(lastEventId) : undefined;
    const subscriber = new Subscriber(caller, writer, game, lastChatId, resumed);
    const admitted = this.openStreams.admit(caller, address, writer);
    const subscribers =
      this.subscribersByGame.get(gameId) ??
      new GameSubscribers({ version: game.version, seats: game.seats }, lastChatId);
    this.subscribersByGame.set(gameId, subscribers);
    const playerId = isBrief ? undefined : caller?.id;
    subscribers.add(subscriber, playerId);
    const isShared = this.sharePresence(gameId, playerId, 1);
    return {
      start: async (): Promise<void> => {
        await admitted.start();
        await isShared;
        if (!subscribers.knowsOtherServers) await this.showPlayersElsewhere(gameId);
        await this.catchUp(gameId, subscribers, subscriber);
      },
      stop: (): void => {
        admitted.stop();
        this.unsubscribe(gameId, subscribers, subscriber);
        void this.sharePresence(gameId, playerId, -1);
      },
    };
  }

  async consume(message: OutboxMessage): Promise<void> {
    if (message.type === 'presence-changed') {
      return forEachInParallel(message.gameIds, (gameId) => this.showPlayersElsewhere(gameId));
    }
    if (!('gameId' in message)) return;
    const { gameId } = message;
    const subscribers = this.subscribersByGame.get(gameId);
    if (!subscribers) return;
    if (message.type === 'game-changed') await this.showVersion(gameId, subscribers, message.version);
    else if (message.type === 'game-deleted') subscribers.close(gameId);
    else await this.showChatAfter(gameId, subscribers, message.chatId - 1, 1);
  }

  resync(): Promise<void> {
    return forEachInParallel(this.subscribersByGame, ([gameId, subscribers]) => this.resyncGame(gameId, subscribers));
  }

  close(): void {
    for (const subscribers of this.subscribersByGame.values()) subscribers.close();
  }

  /** Sends what the outbox would have. */
  private async resyncGame(gameId: string, subscribers: GameSubscribers): Promise<void> {
    const shownVersion = subscribers.version;
    const lastVersion = await this.database.stores.games.versionOf(gameId);
    if (lastVersion === undefined) subscribers.close(gameId);
    else if (lastVersion < shownVersion) {
      // The database has gone back, as to a replica. Readers who connect again are sent the game as it is.
      this.subscribersByGame.delete(gameId);
      subscribers.close();
    } else {
      for (let version = shownVersion + 1; version <= lastVersion; version++) {
        await this.showVersion(gameId, subscribers, version);
      }
      while ((await this.showChatAfter(gameId, subscribers, subscribers.lastChatId, CHAT_BATCH)) === CHAT_BATCH);
      await this.showPlayersElsewhere(gameId);
    }
  }

  private async showVersion(gameId: string, subscribers: GameSubscribers, version: number): Promise<void> {
    const game = await this.repository.findVersion(gameId, version);
    if (game) subscribers.showGame(game);
  }

  /** Gives how many messages there were. */
  private async showChatAfter(
    gameId: string,
    subscribers: GameSubscribers,
    id: number,
    limit: number,
  ): Promise<number> {
    const messages = await this.database.stores.chat.after(gameId, id, limit);
    for (const message of messages) subscribers.showChat(message);
    return messages.length;
  }

  private async sharePresence(gameId: string, playerId: string | undefined, change: 1 | -1): Promise<void> {
    if (playerId !== undefined) await this.sharedPresence?.countStream({ gameId, playerId }, change);
  }

  private async showPlayersElsewhere(gameId: string): Promise<void> {
    const { sharedPresence } = this;
    if (!sharedPresence) return;
    await this.subscribersByGame.get(gameId)?.showPlayersElsewhere(() => sharedPresence.playersElsewhere(gameId));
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

  private unsubscribe(gameId: string, subscribers: GameSubscribers, subscriber: Subscriber): void {
    subscribers.remove(subscriber);
    if (subscribers.isEmpty && this.subscribersByGame.get(gameId) === subscribers)
      this.subscribersByGame.delete(gameId);
  }
}
