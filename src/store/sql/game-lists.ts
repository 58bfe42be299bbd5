/** The queries that list games. Each reads a page from an index, however many games there are. */
import type { GameFilter, GameOrder, GameRow, RowRange } from '../game-store';

export interface Query {
  readonly text: string;
  readonly parameters: readonly unknown[];
}

export const GAME_COLUMNS =
  'key, id, version, summary, games.created_at AS "createdAt", games.updated_at AS "updatedAt"';

/** A row of `GAME_COLUMNS`. */
export type StoredGameRow = GameRow & { readonly summary: string };

export function withParsedSummary<Row extends StoredGameRow>(row: Row): Omit<Row, 'summary'> & { summary: unknown } {
  return { ...row, summary: JSON.parse(row.summary) as unknown };
}

/** Every state that a member's row can be in. Both indexes of `members` keep each in order. */
const MEMBER_STATES = [
  { status: 'waiting', awaited: 0 },
  { status: 'waiting', awaited: 1 },
  { status: 'active', awaited: 0 },
  { status: 'active', awaited: 1 },
  { status: 'finished', awaited: 0 },
];

function isBefore({ order, before }: RowRange, key: string): Query {
  return order === 'updated'
    ? { text: `(updated_at, ${key}) < (?, ?)`, parameters: [before.updatedAt, before.key] }
    : { text: `${key} < ?`, parameters: [before.key] };
}

function orderBy(order: GameOrder, key: string, updatedAt = 'updated_at'): string {
  return order === 'updated' ? `ORDER BY ${updatedAt} DESC, ${key} DESC` : `ORDER BY ${key} DESC`;
}

/**
 * Merges the states that the filter admits, since an index for each mix of filters would slow every move. Undefined if it
 * admits none.
 */
export function playerGamesQuery(
  playerId: string,
  { status, onlyAwaited, archived = false }: GameFilter,
  range: RowRange,
): Query | undefined {
  const states = MEMBER_STATES.filter(
    (each) => (status ?? each.status) === each.status && (!onlyAwaited || each.awaited),
  );
  if (states.length === 0) return undefined;
  const { order, limit } = range;
  const before = isBefore(range, 'game_key');
  const columns = order === 'updated' ? 'game_key, updated_at' : 'game_key';
  const runs = states.map(
    (state) => `SELECT ${columns} FROM members WHERE player_id = ? AND archived = ${Number(archived)}
                AND status = '${state.status}' AND awaited = ${state.awaited} AND ${before.text}`,
  );
  const page = `${runs.join(' UNION ALL ')} ${orderBy(order, 'game_key')} LIMIT ?`;
  return {
    text: `SELECT ${GAME_COLUMNS} FROM (${page}) AS page JOIN games ON key = game_key
           ${orderBy(order, 'game_key', 'page.updated_at')}`,
    parameters: [...states.flatMap(() => [playerId, ...before.parameters]), limit],
  };
}

export function openTablesQuery(range: RowRange): Query {
  const before = isBefore(range, 'key');
  return {
    text: `SELECT ${GAME_COLUMNS} FROM games WHERE listed = 1 AND status = 'waiting' AND ${before.text}
           ${orderBy(range.order, 'key')} LIMIT ?`,
    parameters: [...before.parameters, range.limit],
  };
}
