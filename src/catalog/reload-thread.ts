/** A thread that reads the operator's folder again, and ends. A list takes seconds to compile, and more memory than a pool's worker has. */
import { parentPort, workerData } from 'node:worker_threads';
import type { CatalogContents } from './catalog';
import type { OperatorFolder } from './data-files';
import { loadCatalog, type ListFolder } from './load-catalog';

export interface ReloadJob extends Omit<ListFolder, 'report'> {
  readonly previous: CatalogContents;
}

export interface ReloadResult {
  readonly contents: CatalogContents;
  readonly reports: Parameters<OperatorFolder['report']>[];
}

const { previous, ...folder } = workerData as ReloadJob;
const reports: ReloadResult['reports'] = [];
const { contents } = loadCatalog({ ...folder, report: (...report) => reports.push(report) }, previous);
parentPort?.postMessage({ contents, reports } satisfies ReloadResult);
