import type { Socket } from 'node:net';
import type { Response } from 'express';
import type { Caller } from '../../app/players/player';
import type { Services } from '../../app/services';
import type { StreamWriter, Subscription } from '../../app/streams/open-streams';
import { every } from '../../util/time';
import { batchWrites } from './paced-writes';

export const KEEP_ALIVE_MS = 15_000;
/** What may wait here for one reader, beyond one event of any size and what the operating system holds. */
const MAX_WAITING_BYTES = 256 * 1024;

const KEEP_ALIVE = Buffer.from(': keep-alive\n\n');
const EVENT_END = Buffer.from('\n\n');

/** JSON has no line breaks, so nobody's text can end an event or begin another. */
export function encoded(event: string, data: object, id?: string): Buffer {
  return Buffer.from(`${id === undefined ? '' : `id: ${id}\n`}event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
}

/** The same for JSON that is in pieces already, which it does not copy. */
export function encodedInPieces(event: string, pieces: readonly Buffer[]): Buffer[] {
  return [Buffer.from(`event: ${event}\ndata: `), ...pieces, EVENT_END];
}

/**
 * One response as server-sent events. It cuts off a reader that falls behind, who can resume from their last id. That and
 * the ids need full control, and the format is three lines, so it uses no library.
 */
export abstract class EventStream implements StreamWriter {
  private readonly socket: Socket;
  private hasTakenData = true;
  private largestEvent = 0;

  constructor(
    private readonly response: Response,
    protected readonly caller: Caller,
    protected readonly services: Pick<Services, 'time' | 'uptime'>,
  ) {
    this.socket = response.req.socket;
  }

  /** Resolves once the reader has been brought up to date. The stream lasts as long as its connection. */
  async serve(subscription: Subscription): Promise<void> {
    const { response, socket } = this;
    if (socket.destroyed) {
      subscription.stop();
      return;
    }
    const stopKeepAlive = every(this.services.time, KEEP_ALIVE_MS, () => this.keepAlive());
    socket.once('close', () => {
      stopKeepAlive();
      subscription.stop();
    });
    response.writeHead(200, {
      'Content-Type': 'text/event-stream; charset=utf-8',
      // Proxies must neither compress the events nor hold them back.
      'Cache-Control': 'no-store, no-transform',
      'X-Accel-Buffering': 'no',
      Connection: 'close',
    });
    await subscription.start();
  }

  drained(): Promise<void> {
    const { response, socket } = this;
    return new Promise((resolve) => {
      const done = (): void => {
        response.off('drain', done);
        socket.off('close', done);
        resolve();
      };
      socket.on('close', done);
      if (response.writableNeedDrain) response.on('drain', done);
      else setImmediate(done);
    });
  }

  end(): void {
    this.response.end();
  }

  private keepAlive(): void {
    if (!this.hasTakenData) this.socket.destroy();
    this.hasTakenData = false;
    this.write(KEEP_ALIVE);
  }

  /** One event. */
  protected write(...pieces: Buffer[]): void {
    if (this.socket.destroyed || this.response.writableEnded) return;
    batchWrites(this.socket);
    if (this.response.writableLength > MAX_WAITING_BYTES + this.largestEvent) this.socket.destroy();
    else for (const piece of pieces) this.response.write(piece, () => (this.hasTakenData = true));
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    this.largestEvent = Math.max(this.largestEvent, length);
  }
}
