/** What becomes of a game's seats when their players change. */
import type { Seat } from './game';

export const DELETED_NAME = 'Deleted player';

export function withHandle(seats: readonly Seat[], playerId: string, handle: string): Seat[] {
  return seats.map((seat) => {
    if (seat.kind === 'human' && seat.playerId === playerId) return { ...seat, handle };
    return seat.kind === 'open' && seat.invite?.playerId === playerId
      ? { ...seat, invite: { ...seat.invite, handle } }
      : seat;
  });
}

/** Names at a table must still differ. */
export function withoutIdentity(seats: readonly Seat[], playerId: string): Seat[] {
  const names = new Set(seats.map(({ name }) => name));
  return seats.map((seat) => {
    if (seat.kind === 'open' && seat.invite?.playerId === playerId) return { kind: 'open' };
    if (seat.kind !== 'human' || seat.playerId !== playerId) return seat;
    let name = DELETED_NAME;
    for (let number = 2; names.has(name); number++) name = `${DELETED_NAME} ${number}`;
    names.add(name);
    return { ...seat, name, handle: undefined };
  });
}
