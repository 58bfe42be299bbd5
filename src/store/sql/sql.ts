/**
 * How a store sends its statements, inside a transaction or outside one. Each must run on both SQLite and PostgreSQL: write
 * `?` for a parameter, and quote an alias that has capitals.
 */
export interface Sql {
  /** What ends a `SELECT` that locks its rows until the transaction ends. */
  readonly forUpdate: string;
  /** The same, and it leaves out the rows that another transaction has locked. */
  readonly forUpdateSkipLocked: string;
  /**
   * Locks names until the transaction ends. Each table has names of its own, and they need have no row. Unlike a row's lock,
   * these go in the order of asking, so a stream of shared holders cannot keep an exclusive one waiting.
   */
  lockNames(table: string, names: readonly string[], mode?: 'exclusive' | 'shared'): Promise<void>;
  all<Row>(query: string, ...parameters: unknown[]): Promise<Row[]>;
  /** The first column of the first row. Undefined if there is no row, or the value is null. */
  value<Value>(query: string, ...parameters: unknown[]): Promise<Value | undefined>;
  /** Gives the number of rows that it changed. */
  run(statement: string, ...parameters: unknown[]): Promise<number>;
}

/** Other tables refer to a game by its integer key. This takes the game's id. */
export const KEY_OF_GAME = '(SELECT key FROM games WHERE id = ?)';
