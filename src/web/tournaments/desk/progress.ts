/** What the director can do now, and why not. The server has the last word. */
import type { Entrant, Pairing, Tournament } from '../../../client/api';
import { plural } from '../../../util/text';
import { openPairings } from '../meetings';

const TABLES_NAMED = 4;

/** A redo can move a pairing to another index, so the desk knows it by its entrants. */
export function keyOf({ entrants }: Pairing): string {
  return entrants.join();
}

/** Those who entered after the last round was paired. */
export function lateEntrants({ entrants, rounds }: Tournament): Entrant[] {
  const paired = new Set(rounds.at(-1)?.pairings.flatMap((pairing) => pairing.entrants));
  return rounds.length === 0 ? [] : entrants.filter(({ id, withdrawn }) => !withdrawn && !paired.has(id));
}

export function whyNotPair({ status, round, rounds, entrantCount }: Tournament): string | undefined {
  const tables = openPairings(rounds.at(-1)).map(({ index }) => index + 1);
  if (tables.length > 0) {
    const where = tables.length > TABLES_NAMED ? '' : `: table${tables.length > 1 ? 's' : ''} ${tables.join(', ')}`;
    return `Round ${round} still needs ${plural(tables.length, 'result')}${where}.`;
  }
  if (status === 'finished') return 'The tournament is over. To play on, add rounds in Settings.';
  return entrantCount < 2 ? 'A round needs at least 2 entrants.' : undefined;
}

export function isDeletable({ rounds, entrants, myEntrantId }: Tournament): boolean {
  return (
    rounds.length === 0 ||
    entrants.every(({ id, kind, unclaimed }) => kind === 'computer' || unclaimed || id === myEntrantId)
  );
}
