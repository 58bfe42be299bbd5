export type Standing = 'active' | 'banned' | 'deleted';

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly handle: string | null;
  readonly passwordHash: string | null;
  readonly standing: Standing;
  /** Above 0 while the player's games have yet to follow a change of handle or standing. */
  readonly pendingChanges: number;
}

export interface Credentials {
  readonly handle: string;
  readonly handleKey: string;
  readonly passwordHash: string;
}

export interface PlayerStore {
  add(player: Pick<PlayerRow, 'id' | 'name'>, at: number): Promise<void>;
  find(id: string): Promise<PlayerRow | undefined>;
  findByHandle(handleKey: string): Promise<PlayerRow | undefined>;
  /** Reads the player, whom no other transaction can lock or change until this one ends. Lock no game after it. */
  lock(id: string): Promise<PlayerRow | undefined>;
  /** The same, but others may hold it too. It is for a game's transaction. */
  hold(id: string): Promise<PlayerRow | undefined>;
  rename(id: string, name: string): Promise<void>;
  /** Gives false, and writes nothing, if the handle is taken. This and the next two add a pending change. */
  makeAccount(id: string, credentials: Credentials): Promise<boolean>;
  setStanding(id: string, standing: Exclude<Standing, 'deleted'>): Promise<void>;
  /** Leaves only the id. */
  erase(id: string): Promise<void>;
  setPassword(id: string, passwordHash: string): Promise<void>;
  idsWithPendingChanges(): Promise<string[]>;
  /** Does nothing if there have been more since. */
  clearPendingChanges(id: string, count: number): Promise<void>;
}
