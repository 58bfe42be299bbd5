import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Database } from '../../store/database';
import type { KeyRow } from '../../store/key-store';
import { Refusal } from '../../util/refusal';
import type { Time } from '../../util/time';
import type { GameRepository } from '../games/game-repository';
import type { Caller } from '../players/player';
import type { UptimeReader } from '../scheduling/uptime';
import type { ReceiptContext, ReceiptFormat } from './receipts';
import type { Recorder } from './recorder';
import type { RequestKey } from './request-key';

export interface KeyedRequest {
  readonly caller: Caller;
  readonly key: RequestKey;
  readonly fingerprint: Buffer;
}

/** A result, and the moment at which to show its clocks, so that they read the same each time. */
export interface TimedResult<Result> {
  readonly result: Result;
  readonly uptime: UptimeReader;
}

type StoredReceipt<Receipt> = readonly [receipt: Receipt, uptime: number, dateOfZero: number];

const ATTEMPT_RANGE = 2 ** 31;

function inProgress(): Refusal {
  return new Refusal('request-in-progress', 'A request with this key is being carried out. Send it again in a moment.');
}

function timed<Result>(result: Result, [, now, dateOfZero]: StoredReceipt<unknown>): TimedResult<Result> {
  return { result, uptime: { now: () => now, dateOf: (uptime) => dateOfZero + uptime } };
}

/** Carries out a request once for each key, and gives the same result to every repeat. */
export class RetryService {
  /** It spares this process from doing work twice. Only the stored row decides which request counts. */
  private readonly runningIds = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly repository: GameRepository,
    private readonly uptime: UptimeReader,
    private readonly time: Time,
  ) {}

  async isUsed({ id }: RequestKey): Promise<boolean> {
    return (await this.database.stores.keys.find(id)) !== undefined;
  }

  async once<Result, Receipt>(
    request: KeyedRequest,
    format: ReceiptFormat<Result, Receipt>,
    work: (record: Recorder<Result>) => Promise<Result>,
  ): Promise<TimedResult<Result>> {
    const { id } = request.key;
    const { keys } = this.database.stores;
    const runningId = id.toString('latin1');
    const earlier = format.isQuick && !this.runningIds.has(runningId) ? undefined : await keys.find(id);
    if (earlier && earlier.attempt === null) return this.replay(request, format, earlier);
    if (this.runningIds.has(runningId)) throw inProgress();
    if (earlier) return this.replay(request, format, earlier);

    const attempt = format.hasSteps ? randomInt(ATTEMPT_RANGE) : null;
    this.runningIds.add(runningId);
    try {
      return await this.run(request, format, attempt, work);
    } catch (error) {
      // The same request may have been committed by now, on any server, and be the very cause of this refusal.
      const saved = error instanceof Refusal ? await this.findAfter(error, id) : undefined;
      if (!saved) throw error;
      return await this.replay(request, format, saved, attempt);
    } finally {
      this.runningIds.delete(runningId);
    }
  }

  /** In an outage, the first refusal is the one that knows whether the change may have been saved. */
  private findAfter(refusal: Refusal, id: Buffer): Promise<KeyRow | undefined> {
    return this.database.stores.keys.find(id).catch((error: unknown) => {
      throw refusal.code === 'busy' ? refusal : error;
    });
  }

  private async run<Result, Receipt>(
    request: KeyedRequest,
    format: ReceiptFormat<Result, Receipt>,
    attempt: number | null,
    work: (record: Recorder<Result>) => Promise<Result>,
  ): Promise<TimedResult<Result>> {
    const { database, uptime, time } = this;
    const { key, fingerprint } = request;
    const context = this.contextOf(request);
    let saved: StoredReceipt<Receipt> | undefined;
    const record: Recorder<Result> = async ({ keys }, result) => {
      saved = [format.write(result, context), uptime.now(), uptime.dateOf(0)];
      const row = { fingerprint, receipt: JSON.stringify(saved), attempt };
      if (!(await keys.save(key.id, row, time.now()))) throw inProgress();
    };
    const result = await work(record);
    // A command may succeed with no transaction of its own, or end on changes that others made after its last step.
    const isSaved = saved && (!format.hasSteps || isDeepStrictEqual(saved[0], format.write(result, context)));
    if (!isSaved) await database.transaction((stores) => record(stores, result));
    return timed(result, saved as StoredReceipt<Receipt>);
  }

  private async replay<Result, Receipt>(
    request: KeyedRequest,
    format: ReceiptFormat<Result, Receipt>,
    row: KeyRow,
    ownAttempt: number | null = null,
  ): Promise<TimedResult<Result>> {
    if (!row.fingerprint.equals(request.fingerprint)) {
      const detail = 'This key was used for a request with another route or body. Make a new key for each request.';
      throw new Refusal('idempotency-key-reused', detail);
    }
    const isFinal = row.attempt === null || row.attempt === ownAttempt;
    const { receipt } = isFinal ? row : ((await this.close(request.key)) ?? row);
    const stored = JSON.parse(receipt) as StoredReceipt<Receipt>;
    return timed(await format.read(stored[0], this.contextOf(request)), stored);
  }

  /**
   * The request that wrote the row may have ended, have crashed, or still run on another server. Nobody need know which:
   * it can commit no further step after this, so it gives the same answer as its repeat.
   */
  private close({ id }: RequestKey): Promise<KeyRow | undefined> {
    return this.database.transaction(async ({ keys }) => {
      await keys.close(id);
      return keys.find(id);
    });
  }

  private contextOf({ caller, key }: KeyedRequest): ReceiptContext {
    return { caller, key, stores: this.database.stores, repository: this.repository };
  }
}
