import { adjustCount } from '../../util/counts';
import type { ChatMessage } from '../chat/chat-service';
import type { Update } from '../games/command';
import type { Game, Seat } from '../games/game';
import type { Presence, Subscriber } from './subscriber';

/** Everyone who is connected to one game. */
export class Room {
  /** The feeds that have caught up, and so hear of things as they happen. */
  private readonly live = new Set<Subscriber>();
  /** Every feed, with the id of the player whom it shows as connected. */
  private readonly feeds = new Map<Subscriber, string | undefined>();
  private readonly connections = new Map<string, number>();
  private presence: Presence[] = [];

  constructor(private seats: readonly Seat[]) {
    this.refreshPresence();
  }

  get isEmpty(): boolean {
    return this.feeds.size === 0;
  }

  has(feed: Subscriber): boolean {
    return this.feeds.has(feed);
  }

  enter(feed: Subscriber, playerId: string | undefined): void {
    this.feeds.set(feed, playerId);
    this.count(playerId, 1);
  }

  goLive(feed: Subscriber, game: Game): void {
    feed.sendUpdate(game);
    for (const seat of this.presence) feed.sink.presence(seat);
    this.live.add(feed);
  }

  leave(feed: Subscriber): void {
    this.live.delete(feed);
    this.count(this.feeds.get(feed), -1);
    this.feeds.delete(feed);
  }

  showGame(game: Game): void {
    const shared = new Map<string, Update>();
    for (const feed of this.live) feed.sendUpdate(game, shared);
    if (game.seats === this.seats) return;
    this.seats = game.seats;
    this.refreshPresence();
  }

  showChat(message: ChatMessage): void {
    for (const feed of this.live) feed.sendChat(message);
  }

  /** Ends every feed. `deletedId` tells them that the game has gone. */
  close(deletedId?: string): void {
    const feeds = [...this.feeds.keys()];
    this.feeds.clear();
    this.live.clear();
    for (const { sink } of feeds) {
      if (deletedId !== undefined) sink.deleted(deletedId);
      sink.end();
    }
  }

  private count(playerId: string | undefined, change: number): void {
    if (playerId === undefined) return;
    adjustCount(this.connections, playerId, change);
    this.refreshPresence();
  }

  /** A seat is connected while its player has any stream open, so a second tab changes nothing. */
  private refreshPresence(): void {
    const before = this.presence;
    this.presence = this.seats.map((seat, index) => ({
      seat: index,
      name: seat.name ?? null,
      connected: seat.kind === 'human' ? this.connections.has(seat.playerId) : seat.kind === 'computer',
    }));
    for (const now of this.presence) {
      const was = before.at(now.seat);
      if (was?.name === now.name && was.connected === now.connected) continue;
      for (const { sink } of this.live) sink.presence(now);
    }
  }
}
