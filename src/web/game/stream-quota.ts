/**
 * A browser opens six connections to a server, for all its tabs together. So only the few tabs that were last shown or
 * touched hold a stream. They agree over a `BroadcastChannel`, since Web Locks need HTTPS, which a home network lacks.
 */

interface Claim {
  readonly tab: number;
  readonly isWanted: boolean;
}

const MAX_STREAMS = 3;

export class StreamQuota {
  private readonly tab = Math.random();
  private readonly channel = new BroadcastChannel('scrabble-server.streams');
  /** The tabs that have asked for a stream since this one did. */
  private readonly newer = new Set<number>();
  private isWanted = false;

  constructor(onChange: () => void) {
    this.channel.onmessage = ({ data: { tab, isWanted } }: MessageEvent<Claim>): void => {
      if (isWanted) this.newer.add(tab);
      else this.newer.delete(tab);
      onChange();
    };
  }

  get isGranted(): boolean {
    return this.isWanted && this.newer.size < MAX_STREAMS;
  }

  /** Goes to the head of the queue, unless this tab has a stream already. */
  claim(): void {
    if (this.isGranted) return;
    this.newer.clear();
    this.announce(true);
  }

  release(): void {
    if (this.isWanted) this.announce(false);
  }

  close(): void {
    this.release();
    this.channel.close();
  }

  private announce(isWanted: boolean): void {
    this.isWanted = isWanted;
    this.channel.postMessage({ tab: this.tab, isWanted } satisfies Claim);
  }
}
