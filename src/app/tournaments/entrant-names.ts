/** No two entrants of a tournament have names that read alike. */
import { Refusal } from '../../util/refusal';
import { isSameName, quoted, shortened } from '../../util/text';
import type { Entrant, Tournament } from './tournament';

export function namedAs({ entrants }: Tournament, name: string): Entrant | undefined {
  return entrants.find((entrant) => isSameName(entrant.name, name));
}

export function requireFreeName(tournament: Tournament, name: string): void {
  if (!namedAs(tournament, name)) return;
  const advice = 'Choose another name or, if that entry is yours, ask the director for a code.';
  throw new Refusal('name-taken', `An entrant is called ${quoted(name)} already. ${advice}`);
}

/** The stem alone, or else with the first number that is free. */
export function freeName(tournament: Tournament, stem: string, maxLength = Infinity): string {
  const names = new Set(tournament.entrants.map(({ name }) => name));
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const name = shortened(stem, Math.max(maxLength - suffix.length, 0)) + suffix;
    if (!names.has(name) && !namedAs(tournament, name)) return name;
  }
}
