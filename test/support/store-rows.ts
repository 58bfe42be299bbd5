/** A change to the game `g`. */
export const change = (version: number, ...events: string[]) => ({
  gameId: 'g',
  version,
  events: JSON.stringify(events),
  status: 'active',
  summary: { version },
  listed: false,
  dueAt: null,
  awaitedIds: [],
  at: version,
  updatedAt: version,
});

export const RANGE = { order: 'created', limit: 5, before: { key: 9, updatedAt: 9 } } as const;
