/** In place of a path: a database that lasts as long as the process. */
export const IN_MEMORY = ':memory:';

/** With `normal`, a commit has reached the operating system, and so outlives the process. With `full`, the disk. */
export const DURABILITIES = ['normal', 'full'] as const;

export type Durability = (typeof DURABILITIES)[number];

/** A database holds every hidden rack, and all the chat. */
export const OWNER_ONLY = 0o600;
