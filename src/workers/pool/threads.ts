import { EventEmitter } from 'node:events';
import { Piscina } from 'piscina';
import { packagePath } from '../../util/package-path';
import { Refusal } from '../../util/refusal';
import { causeOf } from '../../util/system-error';
import type { JobMessage, JobReply } from '../entry';

/** Searches work in typed arrays, outside the heap. Given a larger heap, V8 would only let garbage pile up. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 256 };
const SPARES = 2;
const SPARE_IDLE_MS = 60_000;

/** So many threads, and spares while they are needed. One that dies or sticks is replaced, and only its job is lost. */
export class WorkerThreads {
  lostCount = 0;
  private readonly piscina: Piscina<JobMessage, JobReply>;
  private isClosed = false;

  constructor(
    size: number,
    private readonly warn: (message: string) => void,
  ) {
    this.piscina = new Piscina({
      // A worker thread loads JavaScript, so this is the built file even when the tests run the source.
      filename: packagePath('dist', 'workers', 'bundle.js'),
      name: 'runJob',
      minThreads: size,
      maxThreads: size + SPARES,
      idleTimeout: SPARE_IDLE_MS,
      recordTiming: false,
      resourceLimits: WORKER_HEAP,
    });
    this.piscina.on('error', (error) => this.noteLoss(causeOf(error)));
  }

  /** After `killAfterMs`, the job's thread is ended. */
  async run(message: JobMessage, killAfterMs?: number): Promise<unknown> {
    const reply = await this.send(message, killAfterMs);
    if ('refusal' in reply) throw new Refusal(...reply.refusal);
    if ('error' in reply) throw reply.error;
    return reply.result;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.piscina.destroy();
  }

  private async send(message: JobMessage, killAfterMs: number | undefined): Promise<JobReply> {
    const signal = new EventEmitter();
    const timer = killAfterMs === undefined ? undefined : setTimeout(() => signal.emit('abort'), killAfterMs);
    try {
      if (!this.isClosed) return await this.piscina.run(message, { signal });
    } catch (error) {
      const isStuck = (error as Error).name === 'AbortError';
      this.noteLoss(`${isStuck ? 'it took too long' : causeOf(error)}, in ${message.name}`);
    } finally {
      clearTimeout(timer);
    }
    throw new Refusal('busy', 'The worker that had this job has stopped. Nothing has changed: try again.');
  }

  private noteLoss(cause: string): void {
    if (this.isClosed) return;
    this.lostCount += 1;
    this.warn(`A worker has been lost, and is replaced: ${cause}.`);
  }
}
