import { Catalog, type CatalogContents } from '../../catalog/catalog';
import { MAX_GAME_BYTES } from '../../core/limits';
import { readGameFile, type FileFormat } from '../../formats/game-file';
import type { GameRecord, ReadOptions, Warning } from '../../formats/game-record';
import type { Setup } from '../../rules/setup';
import { Refusal } from '../../util/refusal';

export interface FileJob extends Omit<ReadOptions, 'catalog'> {
  readonly catalogContents: CatalogContents;
  readonly file: Uint8Array;
  readonly format?: FileFormat;
  readonly charset?: string;
}

export interface FileContents {
  readonly facts: Omit<GameRecord, 'events' | 'state'>;
  readonly setup: Setup;
  /** As JSON, which the main thread reads several times faster than it copies thousands of objects. */
  readonly events: string;
  readonly warnings: Warning[];
}

/** It is kept for the word lists that it has had to read. */
let catalog: Catalog | undefined;

export function readFileJob({ catalogContents, file, format, charset, ...asked }: FileJob): FileContents {
  if (catalog?.contents.id !== catalogContents.id) catalog = new Catalog(catalogContents);
  const { record, warnings } = readGameFile(file, { catalog, ...asked }, format, charset);
  const { state, events, lexicon, ...facts } = record;
  const json = JSON.stringify(events);
  if (json.length > MAX_GAME_BYTES) {
    throw new Refusal(
      'too-large',
      `The game is too large for this server: it would take over ${MAX_GAME_BYTES} bytes.`,
    );
  }
  const { id, revision } = lexicon;
  return { facts: { ...facts, lexicon: { id, revision } }, setup: state.setup, events: json, warnings };
}
