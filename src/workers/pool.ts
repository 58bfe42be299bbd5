import { Piscina } from 'piscina';
import { packagePath } from '../core/package-path';
import type * as jobs from './jobs';
import { Scheduler, type Priority } from './scheduler';

type JobName = keyof typeof jobs;
type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
type Result<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface Workers {
  run<Name extends JobName>(priority: Priority, name: Name, input: Input<Name>): Promise<Result<Name>>;
}

/** Searches work in typed arrays, outside the heap. Given a larger heap, V8 would only let garbage pile up. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 256 };

export class WorkerPool implements Workers {
  private readonly threads: Piscina;
  private readonly scheduler: Scheduler;

  constructor(size: number, queueLimit: number) {
    // A worker thread loads JavaScript, so this is the built file even when the tests run the source.
    const filename = packagePath('dist', 'workers', 'jobs.js');
    this.threads = new Piscina({
      filename,
      name: 'chooseAction',
      minThreads: size,
      maxThreads: size,
      recordTiming: false,
      resourceLimits: WORKER_HEAP,
    });
    this.scheduler = new Scheduler(size, queueLimit);
  }

  run<Name extends JobName>(priority: Priority, name: Name, input: Input<Name>): Promise<Result<Name>> {
    return this.scheduler.run(priority, () => this.threads.run(input, { name }) as Promise<Result<Name>>);
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}
