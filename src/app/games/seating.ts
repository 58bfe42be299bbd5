import { DEFAULT_LEVEL, isLevel, type Level } from '../../bots/levels';
import type { RecordedSeat, Warning } from '../../formats/game-record';
import { invalidField } from '../../util/refusal';
import { isSameName, quoted } from '../../util/text';
import { DEFAULT_NAME } from '../players/player';
import { filledSeats, type Invite, type Seat } from './game';

const COMPUTER_NAME = 'Computer';

export interface Owner {
  readonly id: string;
  readonly name: string;
  readonly handle?: string;
}

export interface RequestedSeat extends Omit<RecordedSeat, 'kind'> {
  readonly kind: Seat['kind'];
  /** A handle, as it was typed. */
  readonly invite?: string;
}

export function requireUniqueNames(seats: readonly Seat[]): void {
  seats.forEach(({ name }, index) => {
    if (name === undefined || !filledSeats(seats.slice(0, index)).some((seat) => isSameName(seat.name, name))) return;
    throw invalidField(`seats.${index}.name`, `is ${quoted(name)} again, but names at a table must differ`);
  });
}

/** Gives the owner every human seat, and each filled seat a name. */
export function fillSeats(
  seats: readonly RequestedSeat[],
  owner: Owner,
  invites: readonly (Invite | undefined)[],
  defaultLevel: Level = DEFAULT_LEVEL,
): Seat[] {
  return seats.map(({ kind, name, level }, index): Seat => {
    if (kind === 'open') return { kind, invite: invites[index] };
    const isFirstOfKind = seats.findIndex((seat) => seat.kind === kind) === index;
    if (kind === 'human') {
      const ownName = isFirstOfKind ? owner.name : `${DEFAULT_NAME} ${index + 1}`;
      return { kind, name: name ?? ownName, playerId: owner.id, handle: owner.handle };
    }
    const defaultName = isFirstOfKind ? COMPUTER_NAME : `${COMPUTER_NAME} ${index + 1}`;
    return { kind, name: name ?? defaultName, level: level !== undefined && isLevel(level) ? level : defaultLevel };
  });
}

export function unknownLevelWarnings(seats: readonly RecordedSeat[]): Warning[] {
  return seats.flatMap(({ level }) => {
    if (level === undefined || isLevel(level)) return [];
    return {
      code: 'unknown-level',
      message: `This server has no level ${quoted(level)}, so it uses ${DEFAULT_LEVEL}.`,
    };
  });
}
