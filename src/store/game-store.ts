export interface PlayerRow {
  readonly id: string;
  readonly name: string;
}

/** One change to a game. The store does not look inside `events` or `summary`. */
export interface Change {
  readonly gameId: string;
  readonly version: number;
  /** A JSON array. */
  readonly events: string;
  readonly status: string;
  readonly summary: unknown;
  /** The lobby shows the game now. */
  readonly listed: boolean;
  readonly dueAt: number | null;
  /** All the players whose list has this game, if they may have changed. */
  readonly memberIds?: readonly string[];
  readonly at: number;
}

export interface GameLog {
  readonly version: number;
  readonly createdAt: number;
  /** The `events` of each change, oldest first. */
  readonly changes: string[];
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

export interface DueGame {
  readonly id: string;
  readonly dueAt: number;
}

export interface GameAge {
  readonly key: number;
  readonly id: string;
  /** When it last changed, or was chatted in. */
  readonly touchedAt: number;
}

export interface ChatRow {
  /** Counts from 1 in each game. */
  readonly id: number;
  readonly seat: number;
  readonly name: string;
  readonly text: string;
  readonly sentAt: number;
}

/**
 * Each write is committed when its call returns, or with its `transaction`. If the disk is full, or the database is locked
 * or out of reach, a call throws the refusal `busy` and writes nothing.
 */
export interface Store {
  /** How many calls it has refused. */
  readonly refusalCount: number;
  transaction<T>(work: () => T): T;
  addPlayer(player: PlayerRow, tokenHash: Buffer, at: number): void;
  findPlayer(tokenHash: Buffer): PlayerRow | undefined;
  addGame(first: Change): void;
  /** Gives false, and writes nothing, unless the change follows directly on the stored version. */
  append(change: Change): boolean;
  readGame(id: string): GameLog | undefined;
  deleteGame(id: string): void;
  /** Newest first. */
  gamesOf(playerId: string, range: RowRange): GameRow[];
  /** Listed tables with a free seat, newest first. */
  openGames(range: RowRange): GameRow[];
  /** Oldest first. */
  agesAfter(key: number, limit: number): GameAge[];
  /** Those due from the one uptime until just before the other, soonest first. */
  dueGames(from: number, until: number): DueGame[];
  hasDueGames(): boolean;
  setDue(gameId: string, dueAt: number | null): void;
  readUptime(): number;
  saveUptime(ms: number): void;
  addChat(gameId: string, playerId: string, message: ChatRow): void;
  /** Oldest first. */
  chatAfter(gameId: string, id: number, limit: number): ChatRow[];
  /** 0 if there is no chat. */
  lastChatId(gameId: string): number;
  /** When the player sent the message that is `nth` from their newest, which is the first. */
  chatSentAt(gameId: string, playerId: string, nth: number): number | undefined;
  close(): void;
}

/** In place of a path: a database that lasts as long as the process. */
export const IN_MEMORY = ':memory:';

/** With `normal`, a commit has reached the operating system, and so outlives the process. With `full`, the disk. */
export const DURABILITIES = ['normal', 'full'] as const;

export type Durability = (typeof DURABILITIES)[number];
