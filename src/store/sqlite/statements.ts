import type Sqlite from 'better-sqlite3';
import type { Sql } from '../sql/sql';

export type Execute = <Result>(text: string, use: (statement: Sqlite.Statement) => Result) => Promise<Result>;

export function sqliteSql(execute: Execute): Sql {
  return {
    // Every transaction holds the lock on the whole file already.
    forUpdate: '',
    forUpdateSkipLocked: '',
    lockNames: () => Promise.resolve(),
    all: <Row>(query: string, ...parameters: unknown[]) =>
      execute(query, (statement) => statement.all(...parameters) as Row[]),
    value: <Value>(query: string, ...parameters: unknown[]) =>
      execute(query, (statement) => (statement.pluck().get(...parameters) as Value | null) ?? undefined),
    run: (text, ...parameters) => execute(text, (statement) => statement.run(...parameters).changes),
  };
}
