/** How every connection to PostgreSQL is set up, and how the stores' SQL is sent on one. */
import { TypeOverrides, types, type ClientConfig, type QueryConfig, type QueryResult } from 'pg';
import type { Sql } from '../sql/sql';

/** Nothing that a server does takes nearly this long. It bounds how long one that has frozen can hold a game's lock. */
export const TIMEOUT_MS = 5000;

export type Query = (query: QueryConfig) => Promise<QueryResult<Record<string, unknown>>>;

/** Times and keys are `bigint`s, but all within what a number holds exactly. */
const TYPES = new TypeOverrides();
TYPES.setTypeParser(types.builtins.INT8, Number);

export function clientConfig(url: string): ClientConfig {
  return {
    connectionString: url,
    fallback_application_name: 'scrabble-server',
    connectionTimeoutMillis: TIMEOUT_MS,
    keepAlive: true,
    types: TYPES,
  };
}

/** Every transaction takes them in the same order, so none deadlocks. */
const SORTED_KEYS = '(SELECT DISTINCT hashtext(name) AS key FROM unnest(?::text[]) AS name ORDER BY key) AS keys';
const LOCK_NAMES = {
  exclusive: `SELECT pg_advisory_xact_lock(?::regclass::integer, key) FROM ${SORTED_KEYS}`,
  shared: `SELECT pg_advisory_xact_lock_shared(?::regclass::integer, key) FROM ${SORTED_KEYS}`,
};

const prepared = new Map<string, { name: string; text: string }>();

/** With a name, each connection parses a statement only once. */
function statementFor(text: string): { name: string; text: string } {
  let statement = prepared.get(text);
  if (!statement) {
    let count = 0;
    statement = { name: `s${prepared.size}`, text: text.replaceAll('?', () => `$${++count}`) };
    prepared.set(text, statement);
  }
  return statement;
}

/** PostgreSQL's text cannot hold a NUL. Nothing stored has one, but an id in a request may. */
function storable(parameter: unknown): unknown {
  return typeof parameter === 'string' ? parameter.replaceAll('\0', '\ufffd') : parameter;
}

export function sqlOn(query: Query): Sql {
  const send = (statement: string, parameters: unknown[]): ReturnType<Query> => {
    const { name, text } = statementFor(statement);
    return query({ name, text, values: parameters.map(storable) });
  };
  return {
    forUpdate: 'FOR UPDATE',
    forUpdateSkipLocked: 'FOR UPDATE SKIP LOCKED',
    async lockNames(table, names, mode = 'exclusive'): Promise<void> {
      await send(LOCK_NAMES[mode], [table, names]);
    },
    all: async <Row>(text: string, ...parameters: unknown[]) => (await send(text, parameters)).rows as Row[],
    async value<Value>(text: string, ...parameters: unknown[]): Promise<Value | undefined> {
      const { rows, fields } = await send(text, parameters);
      return (rows.at(0)?.[fields[0].name] as Value | null) ?? undefined;
    },
    run: async (text, ...parameters) => (await send(text, parameters)).rowCount ?? 0,
  };
}
