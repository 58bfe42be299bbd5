import type { Database } from '../../store/database';
import { adjustCount } from '../../util/counts';
import { Refusal, serverStopping } from '../../util/refusal';
import { addTo, removeFrom } from '../../util/set-maps';
import type { Limits } from '../limits';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { Caller } from '../players/player';
import { tokenIdOf } from '../players/tokens';

export interface StreamWriter {
  /** Resolves once the reader has taken what was sent, or has gone. */
  drained(): Promise<void>;
  end(): void;
}

export interface Subscription {
  /** Sends what was missed. From then on, events are sent as they happen. */
  start(): Promise<void>;
  stop(): void;
}

/** Every stream of this server, of any kind. It holds them to the limits, and ends those of a token that is revoked. */
export class OpenStreams implements OutboxConsumer {
  private readonly writers = new Set<StreamWriter>();
  private readonly writersByToken = new Map<string, Set<StreamWriter>>();
  private readonly countsByAddress = new Map<string, number>();
  private isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly limits: Pick<Limits, 'streams' | 'streamsPerAddress'>,
  ) {}

  get count(): number {
    return this.writers.size;
  }

  /** Refuses the stream, or counts it until it stops. Start it before anything is sent. */
  admit(caller: Caller, address: string, writer: StreamWriter): Subscription {
    this.requireCapacityFor(address);
    const tokenId = caller && tokenIdOf(caller.token);
    this.writers.add(writer);
    adjustCount(this.countsByAddress, address, 1);
    if (tokenId) addTo(this.writersByToken, tokenId, writer);
    return {
      // The token may have been revoked since the request began.
      start: () => (tokenId ? this.endIfRevoked(tokenId) : Promise.resolve()),
      stop: (): void => {
        this.writers.delete(writer);
        adjustCount(this.countsByAddress, address, -1);
        if (tokenId) removeFrom(this.writersByToken, tokenId, writer);
      },
    };
  }

  consume(message: OutboxMessage): void {
    if (message.type === 'tokens-revoked') for (const tokenId of message.tokenIds) this.endStreamsOf(tokenId);
  }

  async resync(): Promise<void> {
    for (const tokenId of [...this.writersByToken.keys()]) await this.endIfRevoked(tokenId);
  }

  close(): void {
    this.isClosed = true;
    for (const writer of this.writers) writer.end();
  }

  private async endIfRevoked(tokenId: string): Promise<void> {
    if (!(await this.database.stores.tokens.has(tokenId))) this.endStreamsOf(tokenId);
  }

  private endStreamsOf(tokenId: string): void {
    for (const writer of this.writersByToken.get(tokenId) ?? []) writer.end();
  }

  private requireCapacityFor(address: string): void {
    const { streams, streamsPerAddress } = this.limits;
    if (this.isClosed) throw serverStopping();
    if ((this.countsByAddress.get(address) ?? 0) >= streamsPerAddress) {
      throw new Refusal(
        'rate-limited',
        `Your address has its most streams open, ${streamsPerAddress}. Close one first.`,
      );
    }
    if (this.count >= streams) {
      throw new Refusal('busy', `This server has its most streams open, ${streams}. Try again in a moment.`);
    }
  }
}
