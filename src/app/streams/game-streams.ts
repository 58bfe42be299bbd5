import type { Store } from '../../store/game-store';
import { adjustCount } from '../../util/counts';
import { Refusal, serverStopping } from '../../util/refusal';
import type { ChatMessage } from '../chat/chat-service';
import type { Game } from '../games/game';
import type { GameListener, GameRepository } from '../games/game-repository';
import type { Limits } from '../limits';
import type { Caller } from '../players/player-service';
import { Room } from './room';
import { parseEventId, Subscriber, type EventWriter } from './subscriber';

export interface FeedOptions {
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

/** Passes each committed change on to the callers who are connected to its game. */
export class GameStreams implements GameListener {
  feedCount = 0;
  private readonly rooms = new Map<string, Room>();
  private readonly feedsByAddress = new Map<string, number>();
  private isClosed = false;

  constructor(
    private readonly store: Store,
    private readonly repository: GameRepository,
    private readonly limits: Pick<Limits, 'streams' | 'streamsPerAddress'>,
  ) {}

  /** Whatever is to be refused is refused here, before anything has been sent. */
  subscribe(
    gameId: string,
    caller: Caller,
    sink: EventWriter,
    { address, lastEventId, isBrief }: FeedOptions,
  ): Subscription {
    const game = this.repository.get(gameId);
    const feed = new Subscriber(caller, sink, this.store, game, lastEventId ? parseEventId(lastEventId) : undefined);
    this.requireRoomFor(address);
    const room = this.rooms.get(gameId) ?? new Room(game.seats);
    this.rooms.set(gameId, room);
    this.count(address, 1);
    room.enter(feed, isBrief ? undefined : caller?.id);
    return { start: () => this.catchUp(gameId, room, feed), stop: () => this.unsubscribe(gameId, room, feed, address) };
  }

  changed(game: Game): void {
    this.rooms.get(game.id)?.showGame(game);
  }

  chatted(gameId: string, message: ChatMessage): void {
    this.rooms.get(gameId)?.showChat(message);
  }

  deleted(gameId: string): void {
    this.rooms.get(gameId)?.close(gameId);
  }

  close(): void {
    this.isClosed = true;
    for (const room of this.rooms.values()) room.close();
  }

  private requireRoomFor(address: string): void {
    const { streams, streamsPerAddress } = this.limits;
    if (this.isClosed) throw serverStopping();
    if ((this.feedsByAddress.get(address) ?? 0) >= streamsPerAddress) {
      throw new Refusal(
        'rate-limited',
        `Your address has its most streams open, ${streamsPerAddress}. Close one first.`,
      );
    }
    if (this.feedCount >= streams) {
      throw new Refusal('busy', `This server has its most streams open, ${streams}. Try again in a moment.`);
    }
  }

  private count(address: string, change: number): void {
    this.feedCount += change;
    adjustCount(this.feedsByAddress, address, change);
  }

  /** A long backlog goes at the reader's pace. Its last batch and going live are one step, so nothing falls between. */
  private async catchUp(gameId: string, room: Room, feed: Subscriber): Promise<void> {
    while (room.has(feed)) {
      const game = this.repository.get(gameId);
      if (!feed.sendMissedChat(game)) {
        room.goLive(feed, game);
        return;
      }
      await feed.sink.drained();
    }
  }

  private unsubscribe(gameId: string, room: Room, feed: Subscriber, address: string): void {
    this.count(address, -1);
    room.leave(feed);
    if (room.isEmpty && this.rooms.get(gameId) === room) this.rooms.delete(gameId);
  }
}
