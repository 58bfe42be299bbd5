import { readdirSync, readFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';
import { packagePath } from '../util/package-path';

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

function licenceIn(folder: string): string {
  const name = readdirSync(packagePath(folder)).find((file) => file.startsWith('LICENSE'));
  return readFileSync(packagePath(folder, name ?? 'LICENSE'), 'utf8');
}

/** The name and the licence of each library in a bundle. */
export function licencesOf({ inputs }: Metafile): string {
  const matches = Object.keys(inputs).map((path) => PACKAGE_FOLDER.exec(path));
  const libraries = new Map(matches.flatMap((match) => (match ? [[match[0], match[1]]] : [])));
  return [...libraries].map(([folder, name]) => `${name}\n\n${licenceIn(folder)}`).join('\n\n');
}
