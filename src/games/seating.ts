import { DEFAULT_LEVEL, isLevel, type Level } from '../bots/levels';
import { quoted } from '../core/text';
import type { RecordedSeat, Warning } from '../formats/record';
import type { Seat } from './game';
import { DEFAULT_NAME } from './players';

const COMPUTER_NAME = 'Computer';

export interface Owner {
  readonly id: string;
  readonly name: string;
}

/** Gives the owner every human seat, and each seat a name. */
export function fillSeats(seats: readonly RecordedSeat[], owner: Owner, defaultLevel: Level = DEFAULT_LEVEL): Seat[] {
  return seats.map(({ kind, name, level }, index): Seat => {
    const isFirstOfKind = seats.findIndex((seat) => seat.kind === kind) === index;
    if (kind === 'human') {
      return { kind, name: name ?? (isFirstOfKind ? owner.name : `${DEFAULT_NAME} ${index + 1}`), playerId: owner.id };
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
