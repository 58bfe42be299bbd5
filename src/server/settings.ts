import { isIP } from 'node:net';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { MAX_QUEUED_REVIEWS, MAX_SEARCH_MS, type Limits } from '../app/limits';
import type { NotificationSettings } from '../app/notifications/settings';
import type { ListFolder } from '../catalog/load-catalog';
import { MAX_BAG_SIZE, MAX_BOARD_SIDE, MAX_NAME_LENGTH, MAX_RACK_SIZE } from '../core/limits';
import type { HttpOptions } from '../http/app';
import { isPostgresUrl } from '../store/postgres/url';
import { DURABILITIES, type Durability } from '../store/sqlite/options';
import { badSetting, Environment, type Variables } from './environment';
import { readNotificationSettings } from './notification-settings';

const LOG_LEVELS = ['info', 'warn', 'error', 'silent'] as const;

export interface Settings extends HttpOptions {
  readonly port: number;
  readonly host: string;
  /** The path of a SQLite file, or a PostgreSQL URL. */
  readonly database: string;
  readonly connectionCount: number;
  readonly durability: Durability;
  readonly listFolder: Omit<ListFolder, 'report'> | undefined;
  readonly workerCount: number;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  readonly limits: Limits;
  readonly notifications: NotificationSettings;
  /** Variables that are named like settings, but are none. */
  readonly unknownNames: readonly string[];
}

const DEFAULT_FILE = 'scrabble.db';
const KIB = 1024;
const MIB = 1024 * KIB;
/** One worker is kept for game moves, so analysis needs a second. */
const MIN_WORKERS = 2;
const MAX_DEFAULT_WORKERS = 4;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];
/** `play` and `bot` read these. */
const CLIENT_VARIABLES = ['SCRABBLE_TOKEN', 'SCRABBLE_PASSWORD'];

export const DEFAULT_THINK_MS = 1000;

export const SETTINGS_HELP = `
Settings, from the environment:
  PORT, HOST            where to listen (3000, 127.0.0.1)
  SCRABBLE_DB           a SQLite file, or a postgres:// URL (scrabble.db)
  SCRABBLE_DB_POOL      connections to PostgreSQL, besides the listener (10)
  SCRABBLE_SYNC         full makes every move survive a power cut (normal)
  SCRABBLE_KEEP_DAYS    delete games untouched for this long (never)
  SCRABBLE_LEXICONS     a folder of .sd word lists, tile sets and layouts
  SCRABBLE_RATE_LIMIT   requests a minute from one address; 0 is off (30000)
  SCRABBLE_TRUST_PROXY  the number of proxies in front, or their addresses (off)
  SCRABBLE_CORS         allowed origins, split by commas (*)
  SCRABBLE_LOG_LEVEL    ${LOG_LEVELS.join(', ')} (info)
  SCRABBLE_WORKERS      search threads (one for each core, from ${MIN_WORKERS} to ${MAX_DEFAULT_WORKERS})
  SCRABBLE_PUSH         Web Push: on, listed for the listed hosts alone, off (on)
  SCRABBLE_PUSH_HOSTS   push services to allow besides the browsers' own
  SCRABBLE_PUSH_CONTACT your mailto: or https: address, for push services
  SCRABBLE_WEBHOOK_…    URL and SECRET (whsec_…): where to post notifications
  SCRABBLE_MAX_…        BODY_BYTES, FILE_BYTES, BOARD_SIDE, RACK_SIZE, BAG_SIZE,
                        NAME_LENGTH, CHAT_LENGTH, CHAT_PER_MINUTE, STREAMS,
                        STREAMS_PER_ADDRESS, GAMES_PER_HOUR, QUEUED_SEARCHES,
                        REVIEWS_PER_PLAYER, REVIEWS_PER_ADDRESS,
                        SEARCH_MS and THINK_MS: see /v1/limits`;

function itemsOf(text: string): string[] {
  return text.split(/[\s,]+/).filter((item) => item !== '');
}

/** Any other URL would become a folder on the disk, with its password in the name. */
export function readDatabase(name: string, text: string): string {
  if (isPostgresUrl(text)) return text;
  if (!/^["']?[a-z][a-z\d+.:-]+:\/\//i.test(text)) return resolve(text);
  throw new Error(`${name} must be the path of a SQLite file, or a URL that begins postgres:// with no quotes.`);
}

function readOrigins(text = '*'): Settings['corsOrigins'] {
  if (itemsOf(text).includes('*')) return '*';
  return itemsOf(text).map((origin) => {
    if (/^[a-z][a-z\d+.-]*:\/\/[^/]+\/?$/i.test(origin)) return origin.replace(/\/$/, '').toLowerCase();
    throw badSetting('SCRABBLE_CORS', '* or origins such as https://example.com', origin);
  });
}

function isNetwork(text: string): boolean {
  const [, address = '', bits = '1'] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const maxBits = isIP(address) === 4 ? 32 : 128;
  return NAMED_NETWORKS.includes(text) || (isIP(address) > 0 && Number(bits) >= 1 && Number(bits) <= maxBits);
}

function readProxies(given = 'off'): Settings['trustProxy'] {
  const text = given.toLowerCase();
  if (/^(off|false|0)$/.test(text)) return false;
  if (text === 'true') return true;
  if (/^\d{1,2}$/.test(text)) return Number(text);
  if (itemsOf(text).length > 0 && itemsOf(text).every(isNetwork)) return itemsOf(text);
  throw badSetting(
    'SCRABBLE_TRUST_PROXY',
    'off, a number of proxies, loopback, or addresses such as 10.0.0.0/8',
    given,
  );
}

/** Zero is refused: it could mean "never" or "at once", and the wrong guess would delete every game. */
function readKeepDays(text: string | undefined): number | null {
  if (text === undefined) return null;
  if (/^\d{0,6}\.?\d{1,9}$/.test(text) && Number(text) > 0) return Number(text);
  throw badSetting('SCRABBLE_KEEP_DAYS', 'a number of days above 0, or left out to keep games for ever', text);
}

function readLimits(environment: Environment): Limits {
  const most = (name: string, fallback: number, min: number, max: number): number =>
    environment.integer(`SCRABBLE_MAX_${name}`, fallback, min, max);
  return {
    bodyBytes: most('BODY_BYTES', 64 * KIB, KIB, MIB),
    fileBytes: most('FILE_BYTES', MIB, KIB, 2 * MIB),
    boardSide: most('BOARD_SIDE', MAX_BOARD_SIDE, 1, MAX_BOARD_SIDE),
    rackSize: most('RACK_SIZE', MAX_RACK_SIZE, 1, MAX_RACK_SIZE),
    bagSize: most('BAG_SIZE', MAX_BAG_SIZE, 1, MAX_BAG_SIZE),
    nameLength: most('NAME_LENGTH', 40, 10, MAX_NAME_LENGTH),
    chatLength: most('CHAT_LENGTH', 500, 1, 10_000),
    chatPerMinute: most('CHAT_PER_MINUTE', 30, 1, 10_000),
    requestsPerMinute: environment.integer('SCRABBLE_RATE_LIMIT', 30_000, 0, 1_000_000_000) || null,
    gamesPerHour: most('GAMES_PER_HOUR', 0, 0, 1_000_000_000) || null,
    streams: most('STREAMS', 20_000, 0, 1_000_000),
    streamsPerAddress: most('STREAMS_PER_ADDRESS', 2000, 1, 1_000_000),
    queuedSearches: most('QUEUED_SEARCHES', 256, 0, 100_000),
    reviewsPerPlayer: most('REVIEWS_PER_PLAYER', 3, 1, MAX_QUEUED_REVIEWS),
    reviewsPerAddress: most('REVIEWS_PER_ADDRESS', 20, 1, MAX_QUEUED_REVIEWS),
    searchMs: most('SEARCH_MS', 30_000, 1, MAX_SEARCH_MS),
    thinkMs: most('THINK_MS', DEFAULT_THINK_MS, 1, 8000),
    keepDays: readKeepDays(environment.text('SCRABBLE_KEEP_DAYS')),
  };
}

export function readSettings(variables: Variables): Settings {
  const environment = new Environment(variables);
  const defaultWorkers = Math.min(Math.max(availableParallelism(), MIN_WORKERS), MAX_DEFAULT_WORKERS);
  const database = readDatabase('SCRABBLE_DB', environment.text('SCRABBLE_DB') ?? DEFAULT_FILE);
  const spareCache = `${isPostgresUrl(database) ? resolve(DEFAULT_FILE) : database}-lexicons`;
  const lists = environment.text('SCRABBLE_LEXICONS');
  return {
    port: environment.integer('PORT', 3000, 0, 65_535),
    host: environment.text('HOST') ?? '127.0.0.1',
    database,
    connectionCount: environment.integer('SCRABBLE_DB_POOL', 10, 2, 1000),
    durability: environment.choice('SCRABBLE_SYNC', DURABILITIES),
    listFolder: lists ? { path: lists, spareCache } : undefined,
    corsOrigins: readOrigins(environment.text('SCRABBLE_CORS')),
    trustProxy: readProxies(environment.text('SCRABBLE_TRUST_PROXY')),
    workerCount: environment.integer('SCRABBLE_WORKERS', defaultWorkers, MIN_WORKERS, 256),
    logLevel: environment.choice('SCRABBLE_LOG_LEVEL', LOG_LEVELS),
    limits: readLimits(environment),
    notifications: readNotificationSettings(environment),
    unknownNames: environment.unread.filter((name) => !CLIENT_VARIABLES.includes(name)),
  };
}

export function listFolderOf({ listFolder }: Settings, report: ListFolder['report']): ListFolder | undefined {
  return listFolder && { ...listFolder, report };
}
