import type { SeatRequest } from '../../client/api';
import { quoted } from '../../util/text';

const DEFAULT_NAMES = { human: 'Player', computer: 'Computer' };

/** Names read alike whatever their case, spacing or invisible characters. */
function folded(name: string): string {
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return visible.toUpperCase().replace(/\s+/g, ' ').trim();
}

function defaultName(seats: readonly SeatRequest[], index: number): string | undefined {
  const { kind } = seats[index];
  if (kind === 'open') return undefined;
  const isFirstOfKind = seats.findIndex((seat) => seat.kind === kind) === index;
  return isFirstOfKind ? DEFAULT_NAMES[kind] : `${DEFAULT_NAMES[kind]} ${index + 1}`;
}

/** Names every filled seat, and refuses two of one name. Left to the server, a default could be a name that is taken. */
export function withNames(seats: readonly SeatRequest[]): SeatRequest[] {
  const named = seats.map((seat, index) => ({ ...seat, name: seat.name ?? defaultName(seats, index) }));
  const keys = named.map(({ name = '' }) => folded(name));
  const second = keys.findIndex((key, index) => key !== '' && keys.indexOf(key) < index);
  if (second < 0) return named;
  const first = keys.indexOf(keys[second]);
  const name = quoted(named[first].name ?? '');
  throw new Error(`Seats ${first + 1} and ${second + 1} would both be called ${name}. Give each a name of its own.`);
}
