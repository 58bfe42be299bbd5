import { FairQueue, type Ticket } from '../../workers/pool/fair-queue';
import type { Game } from '../games/game';

const MAX_SEARCHES = 64;

/**
 * Games that only computers still play cost nothing to start, so there may be thousands. A few search at once, and the rest
 * wait here as ids alone, with their makers' addresses, and then their owners, taking turns.
 */
export class UnattendedGames {
  private readonly queue = new FairQueue<string>();
  private readonly waiting = new Map<string, Ticket<string>>();
  private readonly admitted = new Set<string>();

  /** Whether the game may search now. If not, `release` gives it when its turn comes. */
  admit({ id, ownerId, addressGroup }: Game, costMs: () => number): boolean {
    if (this.admitted.size < MAX_SEARCHES) this.admitted.add(id);
    if (this.admitted.has(id)) return true;
    if (!this.waiting.has(id)) this.waiting.set(id, this.queue.add([String(addressGroup), ownerId], costMs(), id));
    return false;
  }

  /** Passes the game's place, if it had one, to a game that waits, and gives that game's id. */
  release(gameId: string): string | undefined {
    const next = this.admitted.delete(gameId) ? this.queue.take() : undefined;
    if (!next) return undefined;
    this.queue.finish(next, next.costMs);
    this.waiting.delete(next.item);
    this.admitted.add(next.item);
    return next.item;
  }

  forget(gameId: string): void {
    const ticket = this.waiting.get(gameId);
    if (ticket) this.queue.remove(ticket);
    this.waiting.delete(gameId);
  }
}
