import { Mutex } from 'async-mutex';
import type { Cluster, ClusterStores, PlayerInGame } from '../../store/cluster';
import { adjustCount } from '../../util/counts';
import type { Cancel } from '../../util/time';
import { repeat, reportUnlessBusy, type BackgroundDependencies } from '../background';
import { publish } from '../outbox/messages';

const CHECK_EVERY_MS = 1000;
const BATCH_SIZE = 1000;

function keyOf({ gameId, playerId }: PlayerInGame): string {
  return `${gameId} ${playerId}`;
}

function playerOf(key: string): PlayerInGame {
  const [gameId, playerId] = key.split(' ');
  return { gameId, playerId };
}

/** Tells the other servers who has a stream open on this one, and clears up after those that have died. */
export class SharedPresence {
  private readonly streamCounts = new Map<string, number>();
  private readonly unsaved = new Set<string>();
  private readonly saving = new Mutex();
  /** The save that has yet to begin, and so will take any change that is made now. */
  private nextSave: Promise<void> | undefined;
  private reconnectsSeen = 0;
  private stopChecking: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly cluster: Cluster,
  ) {}

  start(): void {
    this.stopChecking = repeat(this.dependencies, CHECK_EVERY_MS, () => this.check());
  }

  /** The others remove this server's rows once it has gone. */
  stop(): void {
    this.stopChecking?.();
    this.stopChecking = undefined;
  }

  /** Resolves once the other servers can know of it, or the database has failed. The next check then tries again. */
  countStream(player: PlayerInGame, change: 1 | -1): Promise<void> {
    const key = keyOf(player);
    const wasConnected = this.streamCounts.has(key);
    adjustCount(this.streamCounts, key, change);
    if (this.streamCounts.has(key) !== wasConnected) this.unsaved.add(key);
    return this.save().catch(reportUnlessBusy(this.dependencies));
  }

  playersElsewhere(gameId: string): Promise<string[]> {
    return this.cluster.stores.presence.playersElsewhere(gameId);
  }

  private async check(): Promise<void> {
    const { cluster } = this;
    if (cluster.reconnectCount > this.reconnectsSeen) {
      this.reconnectsSeen = cluster.reconnectCount;
      for (const key of this.streamCounts.keys()) this.unsaved.add(key);
    }
    await this.save();
    if (!(await cluster.stores.presence.hasLostServers())) return;
    await cluster.transaction(async (stores) => this.announce(stores, await stores.presence.removeLostServers()));
  }

  /** One save takes all that has changed while the last was running, so nobody waits for more than two. */
  private save(): Promise<void> {
    return (this.nextSave ??= this.saving.runExclusive(async () => {
      this.nextSave = undefined;
      const keys = [...this.unsaved];
      this.unsaved.clear();
      try {
        while (keys.length > 0 && this.stopChecking) {
          await this.cluster.transaction((stores) => this.write(stores, keys.slice(0, BATCH_SIZE)));
          keys.splice(0, BATCH_SIZE);
        }
      } finally {
        for (const key of keys) this.unsaved.add(key);
      }
    }));
  }

  private async write(stores: ClusterStores, keys: readonly string[]): Promise<void> {
    const [connected, gone] = [true, false].map((is) => keys.filter((key) => this.streamCounts.has(key) === is));
    if (connected.length > 0) await stores.presence.add(connected.map(playerOf));
    if (gone.length > 0) await stores.presence.remove(gone.map(playerOf));
    await this.announce(stores, [...new Set(keys.map((key) => playerOf(key).gameId))]);
  }

  private async announce(stores: ClusterStores, gameIds: readonly string[]): Promise<void> {
    if (gameIds.length > 0) await publish(stores, { type: 'presence-changed', gameIds }, this.dependencies.time.now());
  }
}
