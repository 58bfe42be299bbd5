export interface DueGame {
  readonly id: string;
  readonly dueAt: number;
}

/** When the server must next act in each game, and the uptime that those times go by. */
export interface ScheduleStore {
  /** The games due from the one uptime until just before the other, soonest first. */
  dueBetween(from: number, until: number): Promise<DueGame[]>;
  hasDueGames(): Promise<boolean>;
  /** Does nothing unless the game is still at that version. */
  setDue(gameId: string, version: number, dueAt: number | null): Promise<void>;
  readUptime(): Promise<number>;
  /** The stored uptime never goes back. */
  saveUptime(ms: number): Promise<void>;
}
