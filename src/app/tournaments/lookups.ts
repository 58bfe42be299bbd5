/** Finds what a request names in a tournament, or refuses it. */
import { Refusal } from '../../util/refusal';
import { plural, quoted } from '../../util/text';
import type { Entrant, Pairing, Round, Tournament } from './tournament';

export function noSuchTournament(id: string): Refusal {
  return new Refusal('not-found', `There is no tournament ${quoted(id)}.`);
}

export function tournamentOver(): Refusal {
  return new Refusal('tournament-over', 'The tournament has finished. Its director can add rounds to it.');
}

export function entryOf({ entrants }: Tournament, playerId: string | undefined): Entrant | undefined {
  return playerId === undefined ? undefined : entrants.find((entrant) => entrant.playerId === playerId);
}

export function requireEntrant({ entrants }: Tournament, entrantId: string): Entrant {
  const entrant = entrants.find(({ id }) => id === entrantId);
  if (entrant) return entrant;
  throw new Refusal('not-found', `This tournament has no entrant ${quoted(entrantId)}.`);
}

export function requireRound({ rounds }: Tournament, number: number): Round {
  if (number >= 1 && number <= rounds.length) return rounds[number - 1];
  const count = plural(rounds.length, 'round');
  throw new Refusal('not-found', `There is no round ${number}. The tournament has had ${count}, counted from 1.`);
}

export function requirePairing({ number, pairings }: Round, index: number): Pairing {
  if (index >= 0 && index < pairings.length) return pairings[index];
  const count = plural(pairings.length, 'pairing');
  throw new Refusal('not-found', `Round ${number} has no pairing ${index}. It has ${count}, counted from 0.`);
}
