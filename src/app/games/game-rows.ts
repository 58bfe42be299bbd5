import type { LogRow } from '../../store/game-store';
import { gameFromLog, withEvents, type Game, type GameLog, type LoggedEvent } from './game';

/** Applies the rows to `base`, or else replays them from the game's start. */
export function gameFromRows(id: string, rows: readonly LogRow[], base?: Game): Game {
  const events = rows.flatMap((row) => JSON.parse(row.events) as LoggedEvent[]);
  const storedBytes = rows.reduce((sum, row) => sum + row.events.length, base?.storedBytes ?? 0);
  const { version } = rows[rows.length - 1];
  if (base) return { ...withEvents(base, events), version, storedBytes };
  return gameFromLog({ id, version, createdAt: rows[0].createdAt, storedBytes }, events as unknown as GameLog);
}
