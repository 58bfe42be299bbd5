/** For each game, the uptime at which to warn of its deadline. Lock the game before you change its reminder. */
export interface ReminderStore {
  set(gameId: string, dueAt: number): Promise<void>;
  /** False if the game had none. */
  delete(gameId: string): Promise<boolean>;
  /** The ids of the games whose reminders are due, earliest first. */
  dueBy(uptime: number, limit: number): Promise<string[]>;
}
