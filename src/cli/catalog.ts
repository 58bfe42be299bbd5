import { printable } from '../util/text';
import { Catalog } from '../catalog/catalog';
import { listFolderOf, readSettings } from '../server/settings';

export function reportOnStderr(message: string): void {
  console.error(printable(message));
}

/** What a server would have with the same settings, for a command that runs without one. */
export function openCatalog(): Catalog {
  return new Catalog(listFolderOf(readSettings(process.env), reportOnStderr));
}
