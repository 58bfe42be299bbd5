export interface PlayerRow {
  readonly id: string;
  readonly name: string;
}

/** One change to a game. The store keeps `events` and `summary` as JSON, and does not look inside them. */
export interface Change {
  readonly gameId: string;
  readonly version: number;
  readonly events: readonly unknown[];
  readonly status: string;
  readonly summary: unknown;
  readonly at: number;
}

export interface GameLog {
  readonly version: number;
  readonly createdAt: number;
  readonly events: unknown[];
}

export interface GameRow {
  /** Rises with each new game, and so orders a listing. */
  readonly key: number;
  readonly id: string;
  readonly version: number;
  readonly summary: unknown;
  readonly createdAt: number;
  readonly updatedAt: number;
}

export interface RowRange {
  readonly limit: number;
  readonly beforeKey: number;
}

/** Each write is on disk when its call returns, or with its `transaction`. */
export interface Store {
  transaction<T>(work: () => T): T;
  addPlayer(player: PlayerRow, tokenHash: Buffer, at: number): void;
  findPlayer(tokenHash: Buffer): PlayerRow | undefined;
  addGame(first: Change, memberIds: readonly string[]): void;
  /** Gives false, and writes nothing, unless the change follows directly on the stored version. */
  append(change: Change): boolean;
  readGame(id: string): GameLog | undefined;
  deleteGame(id: string): void;
  /** Newest first. */
  gamesOf(playerId: string, range: RowRange): GameRow[];
  /** Listed tables that wait for players, newest first. */
  openGames(range: RowRange): GameRow[];
  close(): void;
}
