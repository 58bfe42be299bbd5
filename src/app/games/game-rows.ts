import type { LogRow } from '../../store/game-store';
import { gameFromLog, timesAfter, withEvents, type Game, type GameLog, type LoggedEvent } from './game';

/** Applies the rows to `base`, or else replays them from the game's start. */
export function gameFromRows(id: string, rows: readonly LogRow[], base?: Game): Game {
  const changes = rows.map(({ events, createdAt }) => ({ events: JSON.parse(events) as LoggedEvent[], at: createdAt }));
  const storedBytes = rows.reduce((sum, row) => sum + row.events.length, base?.storedBytes ?? 0);
  const { version } = rows[rows.length - 1];
  const start =
    base ??
    gameFromLog({ id, version, createdAt: rows[0].createdAt, storedBytes }, changes[0].events as unknown as GameLog);
  const later = base ? changes : changes.slice(1);
  const events = later.flatMap((change) => change.events);
  return { ...withEvents(start, events), ...timesAfter(start, later), version, storedBytes };
}
