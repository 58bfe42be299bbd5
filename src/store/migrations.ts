import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The SQL of a folder's numbered files, in order. A database's schema version is how many of them have been applied. */
export function readMigrations(folder: string): string[] {
  const names = readdirSync(folder).filter((name) => /^\d+-.*\.sql$/.test(name));
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

export function requireKnownSchema(version: number, newestVersion: number): void {
  if (version <= newestVersion) return;
  throw new Error(`it comes from a newer scrabble-server (schema ${version}; this one reads up to ${newestVersion})`);
}
