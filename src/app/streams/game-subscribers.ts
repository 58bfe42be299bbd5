import { adjustCount } from '../../util/counts';
import type { ChatMessage } from '../chat/chat-service';
import type { Update } from '../games/command';
import type { Game } from '../games/game';
import type { Presence, Subscriber } from './subscriber';

/** Everyone who is connected to one game through this server. */
export class GameSubscribers {
  /** The subscribers who have caught up, each with the last version that it was sent. */
  private readonly live = new Map<Subscriber, number>();
  /** Every subscriber, with the id of the player whom it shows as connected. */
  private readonly subscribers = new Map<Subscriber, string | undefined>();
  private readonly connections = new Map<string, number>();
  private presence: Presence[] = [];
  /** The players who are connected through other servers, and which read found them. */
  private elsewhere = { read: 0, playerIds: [] as readonly string[] };
  private readCount = 0;

  /** The outbox keeps these two up to date. A read from the store may be ahead of them, or behind. */
  constructor(
    private latest: Pick<Game, 'version' | 'seats'>,
    public lastChatId: number,
  ) {
    this.refreshPresence();
  }

  get isEmpty(): boolean {
    return this.subscribers.size === 0;
  }

  get version(): number {
    return this.latest.version;
  }

  get knowsOtherServers(): boolean {
    return this.elsewhere.read > 0;
  }

  has(subscriber: Subscriber): boolean {
    return this.subscribers.has(subscriber);
  }

  add(subscriber: Subscriber, playerId: string | undefined): void {
    this.subscribers.set(subscriber, playerId);
    this.countConnection(playerId, 1);
  }

  goLive(subscriber: Subscriber, game: Game): void {
    // The outbox may have passed this version before anyone had subscribed.
    if (this.live.size === 0) this.advanceTo(game);
    subscriber.sendUpdate(game, this.lastChatId);
    for (const seat of this.presence) subscriber.writer.presence(seat);
    this.live.set(subscriber, game.version);
  }

  remove(subscriber: Subscriber): void {
    this.live.delete(subscriber);
    this.countConnection(this.subscribers.get(subscriber), -1);
    this.subscribers.delete(subscriber);
  }

  /** A subscriber who has had that version, or a later one, is skipped. */
  showGame(game: Game): void {
    const shared = new Map<string, Update>();
    for (const [subscriber, version] of this.live) {
      if (version >= game.version) continue;
      subscriber.sendUpdate(game, this.lastChatId, shared);
      this.live.set(subscriber, game.version);
    }
    this.advanceTo(game);
  }

  showChat(message: ChatMessage): void {
    this.lastChatId = Math.max(this.lastChatId, message.id);
    for (const subscriber of this.live.keys()) subscriber.sendChat(message);
  }

  /** Reads may overlap, and the one that began last counts. */
  async showPlayersElsewhere(readPlayerIds: () => Promise<string[]>): Promise<void> {
    const read = ++this.readCount;
    const playerIds = await readPlayerIds();
    if (read < this.elsewhere.read) return;
    this.elsewhere = { read, playerIds };
    this.refreshPresence();
  }

  /** Ends every stream. `deletedId` tells them that the game has gone. */
  close(deletedId?: string): void {
    const subscribers = [...this.subscribers.keys()];
    this.subscribers.clear();
    this.live.clear();
    for (const { writer } of subscribers) {
      if (deletedId !== undefined) writer.deleted(deletedId);
      writer.end();
    }
  }

  private advanceTo({ version, seats }: Game): void {
    if (version <= this.latest.version) return;
    const hasNewSeats = seats !== this.latest.seats;
    this.latest = { version, seats };
    if (hasNewSeats) this.refreshPresence();
  }

  private countConnection(playerId: string | undefined, change: number): void {
    if (playerId === undefined) return;
    adjustCount(this.connections, playerId, change);
    this.refreshPresence();
  }

  private isConnected(playerId: string): boolean {
    return this.connections.has(playerId) || this.elsewhere.playerIds.includes(playerId);
  }

  /** A seat is connected while its player has any stream open, so a second tab changes nothing. */
  private refreshPresence(): void {
    const before = this.presence;
    this.presence = this.latest.seats.map((seat, index) => ({
      seat: index,
      name: seat.name ?? null,
      connected: seat.kind === 'human' ? this.isConnected(seat.playerId) : seat.kind === 'computer',
    }));
    for (const now of this.presence) {
      const was = before.at(now.seat);
      if (was?.name === now.name && was.connected === now.connected) continue;
      for (const { writer } of this.live.keys()) writer.presence(now);
    }
  }
}
