import type { Catalog } from '../catalog/catalog';
import { loadCatalog } from '../catalog/load-catalog';
import { listFolderOf, readSettings } from '../server/settings';
import { printable } from '../util/text';

export function reportOnStderr(message: string): void {
  console.error(printable(message));
}

/** What a server would have with the same settings, for a command that runs without one. */
export function openCatalog(): Catalog {
  return loadCatalog(listFolderOf(readSettings(process.env), reportOnStderr));
}
