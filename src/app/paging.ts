import { invalidField, requireInteger } from '../util/refusal';
import { MAX_PAGE_SIZE } from './limits';

export interface PageRequest {
  readonly limit: number;
  readonly cursor?: string;
}

export interface Page<Item> {
  readonly items: Item[];
  readonly nextCursor: string | null;
}

export function pageRequest(limit: number, cursor?: string): PageRequest {
  requireInteger('limit', limit, 1, MAX_PAGE_SIZE);
  return { limit, cursor };
}

/** A cursor is opaque to clients, so that what it holds is free to change. */
function cursorFor(key: number): string {
  return Buffer.from(`at ${key}`).toString('base64url');
}

export function keyFrom(cursor: string | undefined): number | undefined {
  if (cursor === undefined || cursor === '') return undefined;
  const match = /^at (\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString());
  if (!match) throw invalidField('cursor', 'must be the nextCursor of an earlier page');
  return Number(match[1]);
}

/** A page of rows that were fetched with one to spare, which tells whether another page follows. */
export function pageOfRows<Row>(rows: readonly Row[], limit: number, keyOf: (row: Row) => number): Page<Row> {
  return { items: rows.slice(0, limit), nextCursor: rows.length > limit ? cursorFor(keyOf(rows[limit - 1])) : null };
}

export function pageOf<Item>(all: readonly Item[], { limit, cursor }: PageRequest): Page<Item> {
  const start = keyFrom(cursor) ?? 0;
  return {
    items: all.slice(start, start + limit),
    nextCursor: start + limit < all.length ? cursorFor(start + limit) : null,
  };
}
