import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { MAX_BAG_SIZE, MAX_BOARD_SIDE, MAX_NAME_LENGTH, MAX_RACK_SIZE } from '../core/limits';
import { quoted } from '../core/text';
import type { ListFolder } from '../games/catalog';
import type { Limits } from '../games/limits';

export interface Settings {
  readonly port: number;
  readonly host: string;
  readonly databasePath: string;
  readonly listFolder: Omit<ListFolder, 'report'> | undefined;
  readonly corsOrigins: '*' | string[];
  readonly workerCount: number;
  readonly limits: Limits;
}

type Environment = Readonly<Record<string, string | undefined>>;

const KIB = 1024;
const MIB = 1024 * KIB;
/** One worker is kept for game moves, so analysis needs a second. */
const MIN_WORKERS = 2;
const MAX_DEFAULT_WORKERS = 4;

export const DEFAULT_THINK_MS = 1000;

export const SETTINGS_HELP = `
Settings, from the environment:
  PORT, HOST          where to listen (3000, 127.0.0.1)
  SCRABBLE_DB         the SQLite file (scrabble.db)
  SCRABBLE_LEXICONS   a folder of .sd word lists, tile sets and layouts
  SCRABBLE_CORS       allowed origins, split by commas (*)
  SCRABBLE_WORKERS    search threads (one for each core, from ${MIN_WORKERS} to ${MAX_DEFAULT_WORKERS})
  SCRABBLE_MAX_…      BODY_BYTES, FILE_BYTES, BOARD_SIDE, RACK_SIZE, BAG_SIZE,
                      NAME_LENGTH, CHAT_LENGTH, CHAT_PER_MINUTE, STREAMS,
                      QUEUED_SEARCHES, SEARCH_MS and THINK_MS: see /v1/limits`;

function readOrigins(text: string): Settings['corsOrigins'] {
  const origins = text.split(/[\s,]+/).filter((origin) => origin !== '');
  if (origins.includes('*')) return '*';
  return origins.map((origin) => {
    if (/^[a-z][a-z\d+.-]*:\/\/[^/]+\/?$/i.test(origin)) return origin.replace(/\/$/, '').toLowerCase();
    throw new Error(`SCRABBLE_CORS must be * or origins such as https://example.com, not ${quoted(origin)}.`);
  });
}

export function readSettings(environment: Environment): Settings {
  const text = (name: string): string | undefined =>
    environment[name]?.trim() === '' ? undefined : environment[name]?.trim();
  const integer = (name: string, fallback: number, min: number, max: number): number => {
    const value = text(name) ?? String(fallback);
    if (/^\d+$/.test(value) && Number(value) >= min && Number(value) <= max) return Number(value);
    throw new Error(`${name} must be a whole number from ${min} to ${max}, not ${quoted(value)}.`);
  };
  const defaultWorkers = Math.min(Math.max(availableParallelism(), MIN_WORKERS), MAX_DEFAULT_WORKERS);
  const databasePath = resolve(text('SCRABBLE_DB') ?? 'scrabble.db');
  const lists = text('SCRABBLE_LEXICONS');
  return {
    port: integer('PORT', 3000, 0, 65_535),
    host: text('HOST') ?? '127.0.0.1',
    databasePath,
    listFolder: lists ? { path: lists, spareCache: `${databasePath}-lexicons` } : undefined,
    corsOrigins: readOrigins(text('SCRABBLE_CORS') ?? '*'),
    workerCount: integer('SCRABBLE_WORKERS', defaultWorkers, MIN_WORKERS, 256),
    limits: {
      bodyBytes: integer('SCRABBLE_MAX_BODY_BYTES', 64 * KIB, KIB, MIB),
      fileBytes: integer('SCRABBLE_MAX_FILE_BYTES', MIB, KIB, 64 * MIB),
      boardSide: integer('SCRABBLE_MAX_BOARD_SIDE', MAX_BOARD_SIDE, 1, MAX_BOARD_SIDE),
      rackSize: integer('SCRABBLE_MAX_RACK_SIZE', MAX_RACK_SIZE, 1, MAX_RACK_SIZE),
      bagSize: integer('SCRABBLE_MAX_BAG_SIZE', MAX_BAG_SIZE, 1, MAX_BAG_SIZE),
      nameLength: integer('SCRABBLE_MAX_NAME_LENGTH', 40, 10, MAX_NAME_LENGTH),
      chatLength: integer('SCRABBLE_MAX_CHAT_LENGTH', 500, 1, 10_000),
      chatPerMinute: integer('SCRABBLE_MAX_CHAT_PER_MINUTE', 30, 1, 10_000),
      streams: integer('SCRABBLE_MAX_STREAMS', 10_000, 0, 1_000_000),
      queuedSearches: integer('SCRABBLE_MAX_QUEUED_SEARCHES', 256, 0, 100_000),
      searchMs: integer('SCRABBLE_MAX_SEARCH_MS', 30_000, 1, 600_000),
      thinkMs: integer('SCRABBLE_MAX_THINK_MS', DEFAULT_THINK_MS, 1, 8000),
    },
  };
}

export function listFolderOf({ listFolder }: Settings, report: ListFolder['report']): ListFolder | undefined {
  return listFolder && { ...listFolder, report };
}
