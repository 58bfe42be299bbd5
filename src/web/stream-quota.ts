/**
 * A browser opens six connections to a server, for all its tabs together. So only the few tabs that were last shown or
 * touched hold a stream. They agree over a `BroadcastChannel`, since Web Locks need HTTPS, which a home network lacks.
 */

interface Claim {
  readonly tab: number;
  readonly isWanted: boolean;
  readonly madeAt: number;
}

interface Quota {
  readonly channel: string;
  readonly streams: number;
}

/** Together they leave two connections for requests. */
export const GAME_STREAMS: Quota = { channel: 'scrabble-server.streams', streams: 3 };
export const PLAYER_STREAM: Quota = { channel: 'scrabble-server.player-stream', streams: 1 };

export class StreamQuota {
  private readonly tab = Math.random();
  private readonly channel: BroadcastChannel;
  /** The tabs that have asked for a stream since this one did. */
  private readonly newer = new Set<number>();
  private isWanted = false;
  private claimedAt = 0;
  /** Of the newest claim that this tab has heard of, which its next must follow even if the clock has been put back. */
  private latest = 0;

  constructor(
    private readonly quota: Quota,
    onChange: () => void,
  ) {
    this.channel = new BroadcastChannel(quota.channel);
    this.channel.onmessage = ({ data: { tab, isWanted, madeAt } }: MessageEvent<Claim>): void => {
      // Two claims may cross, and both tabs must come to the same order.
      const isNewer = (madeAt - this.claimedAt || tab - this.tab) > 0;
      this.latest = Math.max(this.latest, madeAt);
      if (isWanted && isNewer) this.newer.add(tab);
      else this.newer.delete(tab);
      onChange();
    };
  }

  get isGranted(): boolean {
    return this.isWanted && this.newer.size < this.quota.streams;
  }

  /** Goes to the head of the queue, unless this tab has a stream already. */
  claim(): void {
    if (this.isGranted) return;
    this.newer.clear();
    this.claimedAt = Math.max(Date.now(), this.latest + 1);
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
    this.channel.postMessage({ tab: this.tab, isWanted, madeAt: this.claimedAt } satisfies Claim);
  }
}
