/** A declined seat looks like any open one, so the owner's browser notes whom each seat was kept for. */
import type { Game, GameSummary } from '../../client/api';
import { markAsRecent, readStored, writeStored } from '../storage';

/** By seat. */
type Invitees = readonly (string | null)[];

const keyFor = (id: string): string => `invited.${id}`;
const readInvitees = (id: string): Invitees => readStored<Invitees>('localStorage', keyFor(id), []);

export function noteInvitees({ id, owned, seats }: Game): void {
  const known = readInvitees(id);
  if (!owned || (known.length === 0 && !seats.some(({ reserved }) => reserved))) return;
  const invitees = seats.map(({ kind, reserved, invite }, seat) => {
    if (reserved) return invite ?? 'A guest';
    return kind === 'open' ? (known.at(seat) ?? null) : null;
  });
  writeStored('localStorage', keyFor(id), invitees);
  markAsRecent(keyFor(id));
}

/** The owner's own withdrawal is no decline. */
export function forgetInvitee(id: string, seat: number): void {
  const others = readInvitees(id).map((name, each) => (each === seat ? null : name));
  writeStored('localStorage', keyFor(id), others);
}

export function declinersOf({ id, seats }: Game | GameSummary): string[] {
  return readInvitees(id).flatMap((name, seat) =>
    seats.at(seat)?.kind === 'open' && !seats[seat].reserved ? (name ?? []) : [],
  );
}
