/** One change to a game. The store does not look inside `events` or `summary`. */
export interface GameChange {
  readonly gameId: string;
  readonly version: number;
  /** A JSON array. */
  readonly events: string;
  readonly status: string;
  readonly summary: unknown;
  /** The lobby shows the game now. */
  readonly listed: boolean;
  readonly dueAt: number | null;
  /** A hash of the board, while fair play bars its analysis. */
  readonly barredBoard?: string;
  /** All the players whose list has this game, if they may have changed. */
  readonly memberIds?: readonly string[];
  /** With `memberIds`: those who have an invitation to answer, and whose it is. */
  readonly invitations?: { readonly inviterId: string; readonly playerIds: readonly string[] };
  /** The members that the game waits for. */
  readonly awaitedIds: readonly string[];
  readonly at: number;
  /** What lists and retention go by. It is `at`, unless the change is no activity in the game. */
  readonly updatedAt: number;
}

export interface LogRow {
  readonly version: number;
  /** A JSON array. */
  readonly events: string;
  readonly createdAt: number;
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

/** The latest comes first. Games that were updated at the same time go by their keys. */
export type GameOrder = 'created' | 'updated';

export interface RowRange {
  readonly order: GameOrder;
  readonly limit: number;
  /** The last row of the page before. */
  readonly before: Pick<GameRow, 'key' | 'updatedAt'>;
}

export interface GameFilter {
  readonly status?: string;
  /** Only the games that wait for the player. */
  readonly onlyAwaited?: boolean;
  /** The games that the player has archived, in place of the others. */
  readonly archived?: boolean;
}

/** Of the invitations that a player has yet to answer. */
export interface InvitationCounts {
  readonly all: number;
  readonly fromInviter: number;
  readonly fromGuests: number;
}

export interface GameAge {
  readonly key: number;
  readonly id: string;
  /** When it last changed, or was chatted in. */
  readonly touchedAt: number;
}

export interface GameStore {
  /** Undefined if there is no such game. */
  versionOf(id: string): Promise<number | undefined>;
  /** The same, and no other transaction can change the game or its chat until this one ends. */
  lock(id: string): Promise<number | undefined>;
  /** The changes after the one version, up to and including the other. Oldest first. */
  readLog(id: string, afterVersion: number, lastVersion: number): Promise<LogRow[]>;
  add(first: GameChange): Promise<void>;
  /** Gives false, and writes nothing, unless the change follows directly on the stored version. */
  append(change: GameChange): Promise<boolean>;
  delete(id: string): Promise<void>;
  ofPlayer(playerId: string, filter: GameFilter, range: RowRange): Promise<GameRow[]>;
  /** Those of all the player's games, archived or not. The one that changed last comes last. */
  idsOfPlayer(playerId: string): Promise<string[]>;
  memberIdsOf(id: string): Promise<string[]>;
  countInvitations(playerId: string, inviterId: string): Promise<InvitationCounts>;
  setArchived(id: string, playerId: string, isArchived: boolean): Promise<void>;
  hasBarredBoard(hash: string): Promise<boolean>;
  /** Listed tables with a free seat. */
  openTables(range: RowRange): Promise<GameRow[]>;
  /** Oldest first. */
  agesAfter(key: number, limit: number): Promise<GameAge[]>;
}
