/** Finds an entrant's pairings, and puts a tournament's figures into words. */
import type { Entrant, Game, Pairing, Round, Tournament } from '../../client/api';
import { plural } from '../../util/text';

export interface Meeting {
  readonly round: number;
  readonly pairing: Pairing;
  /** The entrant's place in the pairing's lists. 0 goes first. */
  readonly side: number;
  /** Undefined for a bye. */
  readonly opponentId?: string;
}

export type Verdict = 'won' | 'lost' | 'tied';

const OUTCOME_NOTES: Readonly<Partial<Record<NonNullable<Pairing['outcome']>, string>>> = {
  resignation: 'by resignation',
  time: 'on time',
  forfeit: 'by forfeit',
  withdrawal: 'by withdrawal',
  adjudication: 'by ruling',
};

/** Gives a function from an entrant's id to their name. */
export function namesIn({ entrants }: Tournament): (id: string | undefined) => string {
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  return (id) => names.get(id ?? '') ?? '';
}

export function myEntrant({ entrants, myEntrantId }: Tournament): Entrant | undefined {
  return entrants.find(({ id }) => id === myEntrantId);
}

/** What is noted beside a name, such as "you" and "withdrawn". */
export function notesOn({ myEntrantId }: Tournament, { id, kind, bot, withdrawn }: Entrant): string[] {
  const notes = [
    id === myEntrantId && 'you',
    kind === 'computer' && 'computer',
    bot && 'bot',
    withdrawn && 'withdrawn',
  ];
  return notes.filter((note) => typeof note === 'string');
}

export function openPairings(round: Round | undefined): Pairing[] {
  return round?.pairings.filter(({ status }) => status !== 'finished') ?? [];
}

/** Oldest first. A round that the entrant missed has none. */
export function meetingsOf({ rounds }: Tournament, entrantId: string | null): Meeting[] {
  if (entrantId === null) return [];
  return rounds.flatMap(({ number, pairings }) => {
    const pairing = pairings.find(({ entrants }) => entrants.includes(entrantId));
    if (!pairing) return [];
    const side = pairing.entrants.indexOf(entrantId);
    return { round: number, pairing, side, opponentId: pairing.entrants.find((id) => id !== entrantId) };
  });
}

/** The caller's pairing that has no result yet. */
export function myOpenMeeting(tournament: Tournament): Meeting | undefined {
  return meetingsOf(tournament, tournament.myEntrantId).find(({ pairing }) => pairing.status !== 'finished');
}

export function verdictOf({ pairing: { wins }, side }: Meeting): Verdict | undefined {
  if (!wins) return undefined;
  return wins[side] === 1 ? 'won' : wins[side] === 0 ? 'lost' : 'tied';
}

/** Such as "412–388", with the entrant's own score first. */
export function scoreText({ pairing: { scores }, side }: Meeting): string {
  return scores?.length === 2 ? `${scores[side]}–${scores[1 - side]}` : '';
}

/** Such as "by forfeit, corrected". It is empty for a game that was played out. */
export function outcomeNote({ outcome, corrected }: Pairing): string {
  return [outcome && OUTCOME_NOTES[outcome], corrected && 'corrected'].filter(Boolean).join(', ');
}

/** Such as "2½". */
function halvesText(count: number): string {
  return Number.isInteger(count) ? String(count) : `${Math.floor(count) || ''}½`;
}

export function recordText({ wins, losses }: { wins: number; losses: number }): string {
  return `${halvesText(wins)}–${halvesText(losses)}`;
}

export function spreadText(spread: number): string {
  return spread > 0 ? `+${spread}` : String(spread);
}

/** The pairing whose table this is. */
export function pairingAt({ rounds }: Tournament, { id, tournament }: Game): Pairing | undefined {
  return rounds.at((tournament?.round ?? 1) - 1)?.pairings.find(({ game }) => game === id);
}

/** How a table stands. It is empty once there is a result, and over the board. */
export function progressText({ game, status, paused }: Pairing): string {
  if (game === null || status === 'finished') return '';
  return paused ? 'paused' : status === 'playing' ? 'in play' : 'getting ready';
}

export function stageText({ status, round, roundCount }: Tournament): string {
  if (status === 'open') return 'Taking entries';
  return status === 'finished' ? `Finished after ${plural(round, 'round')}` : `Round ${round} of ${roundCount}`;
}
