import { z } from 'zod';
import { parseOptions, wholeNumber } from '../util/options';
import { invalidField } from '../util/refusal';
import { MAX_PAGE_SIZE } from './limits';

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string;
}

export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

function limitOption(fallback: number): z.ZodDefault<z.ZodInt> {
  return wholeNumber(1, MAX_PAGE_SIZE).default(fallback).describe('How many items to give.');
}

const CURSOR_OPTION = z.string().optional().describe('The `nextCursor` of the page before.');

export const PAGE_OPTIONS = z.object({ limit: limitOption(20), cursor: CURSOR_OPTION });
/** The catalog's lists are short, so one page holds all that it can. */
export const CATALOG_PAGE_OPTIONS = z.object({ limit: limitOption(MAX_PAGE_SIZE), cursor: CURSOR_OPTION });

export function pageRequest(query: Partial<PageRequest>, options = PAGE_OPTIONS): PageRequest {
  return parseOptions(options, query);
}

/** A cursor is opaque to clients, so that what it holds is free to change. */
function encodeCursor(keys: readonly number[]): string {
  return Buffer.from(`at ${keys.join(' ')}`).toString('base64url');
}

/** The `count` numbers that a cursor holds, or none for the first page. */
export function decodeKeys(cursor: string | undefined, count: number): number[] {
  if (cursor === undefined || cursor === '') return [];
  const [, keys] = /^at (\d{1,15}(?: \d{1,15})*)$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (!keys) throw invalidField('cursor', 'must be the nextCursor of an earlier page');
  if (keys.split(' ').length !== count) throw invalidField('cursor', 'must come from a page with the same sort');
  return keys.split(' ').map(Number);
}

export function decodeCursor(cursor: string | undefined): number | undefined {
  return decodeKeys(cursor, 1).at(0);
}

/** A page of rows that were fetched with one to spare, which tells whether another page follows. */
export function pageOfRows<Row>(rows: readonly Row[], limit: number, keysOf: (row: Row) => number[]): Page<Row> {
  return {
    items: rows.slice(0, limit),
    nextCursor: rows.length > limit ? encodeCursor(keysOf(rows[limit - 1])) : null,
  };
}

/** The page whose items begin at `start`, in a list of `total`. */
export function pageAt<Item>(items: Item[], start: number, total: number): Page<Item> {
  const end = start + items.length;
  return { items, nextCursor: end < total ? encodeCursor([end]) : null };
}

export function pageOf<Item>(all: readonly Item[], { limit, cursor }: PageRequest): Page<Item> {
  const start = decodeCursor(cursor) ?? 0;
  return pageAt(all.slice(start, start + limit), start, all.length);
}
