import type { SeatRequest } from '../../client/api';
import { isSameName, quoted } from '../../util/text';

const DEFAULT_NAMES = { human: 'Player', computer: 'Computer' };

function defaultName(seats: readonly SeatRequest[], index: number): string | undefined {
  const { kind } = seats[index];
  if (kind === 'open') return undefined;
  const isFirstOfKind = seats.findIndex((seat) => seat.kind === kind) === index;
  return isFirstOfKind ? DEFAULT_NAMES[kind] : `${DEFAULT_NAMES[kind]} ${index + 1}`;
}

/** Names every filled seat, and refuses two of one name. Left to the server, a default could be a name that is taken. */
export function withNames(seats: readonly SeatRequest[]): SeatRequest[] {
  const named = seats.map((seat, index) => ({ ...seat, name: seat.name ?? defaultName(seats, index) }));
  const firstCalled = (name: string): number => named.findIndex((seat) => isSameName(seat.name ?? '', name));
  const second = named.findIndex(({ name = '' }, index) => !isSameName(name, '') && firstCalled(name) < index);
  if (second < 0) return named;
  const first = firstCalled(named[second].name ?? '');
  const name = quoted(named[first].name ?? '');
  throw new Error(`Seats ${first + 1} and ${second + 1} would both be called ${name}. Give each a name of its own.`);
}
