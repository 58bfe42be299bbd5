import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../util/package-path';
import { causeOf } from '../util/system-error';
import type { Catalog } from './catalog';
import type { ListFolder } from './load-catalog';
import type { ReloadJob, ReloadResult } from './reload-thread';

/** Brings a catalog up to date with the operator's folder, while the catalog stays in use. */
export class CatalogReloader {
  private latest = Promise.resolve();
  private isWaiting = false;
  private thread: Worker | undefined;
  private readonly closing = new AbortController();

  constructor(
    private readonly catalog: Catalog,
    private readonly folder: ListFolder,
  ) {}

  /** Never fails: it reports. A reading that has begun may have missed a file, so calls meanwhile share one more. */
  reload(): Promise<void> {
    if (this.isWaiting) return this.latest;
    this.isWaiting = true;
    this.latest = this.latest.then(async () => {
      this.isWaiting = false;
      await this.read().catch((error: unknown) => {
        if (this.closing.signal.aborted) return;
        this.folder.report(`The word lists stay as they were. ${causeOf(error)}`, 'warn');
      });
    });
    return this.latest;
  }

  async close(): Promise<void> {
    this.closing.abort();
    await this.thread?.terminate();
  }

  private async read(): Promise<void> {
    const { path, spareCache, report } = this.folder;
    const { signal } = this.closing;
    signal.throwIfAborted();
    const workerData: ReloadJob = { path, spareCache, previous: this.catalog.contents };
    this.thread = new Worker(packagePath('dist', 'catalog', 'reload-thread.js'), { workerData });
    const [{ contents, reports }] = (await once(this.thread, 'message', { signal })) as [ReloadResult];
    this.catalog.update(contents);
    for (const [message, level] of reports) report(message, level);
    const ids = [...contents.installedLexicons.values()].map(({ id }) => id);
    report(`Read ${path} again. Its word lists are: ${ids.join(', ') || 'none'}.`);
  }
}
