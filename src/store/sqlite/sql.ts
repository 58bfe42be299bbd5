/** How a store sends its statements, inside a transaction or outside one. */
export interface Sql {
  all<Row>(query: string, ...parameters: unknown[]): Promise<Row[]>;
  /** The first column of the first row. Undefined if there is no row, or the value is null. */
  value<Value>(query: string, ...parameters: unknown[]): Promise<Value | undefined>;
  /** Gives the number of rows that it changed. */
  run(statement: string, ...parameters: unknown[]): Promise<number>;
}

/** Other tables refer to a game by its integer key. This takes the game's id. */
export const KEY_OF_GAME = '(SELECT key FROM games WHERE id = ?)';
