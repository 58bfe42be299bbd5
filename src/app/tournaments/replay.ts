/** Builds a tournament from the events of its log. */
import type { LogRow } from '../../store/game-store';
import type { Pairing, Round, Tournament, TournamentCreated, TournamentEvent } from './tournament';

/** The version and the time of the change that an event belongs to. */
export interface Change {
  readonly version: number;
  readonly at: number;
}

export function newTournament(id: string, created: TournamentCreated, at: number): Tournament {
  const empty = { entrants: [], rounds: [], acts: [], barredIds: [], ownEntryCount: 0, storedBytes: 0 };
  return { ...created, ...empty, id, version: 0, createdAt: at, updatedAt: at };
}

function changesBy(tournament: Tournament, event: TournamentEvent, { version, at }: Change): Partial<Tournament> {
  const { settings, entrants, rounds, acts, barredIds, ownEntryCount } = tournament;
  const inRound = (number: number, changes: Partial<Round>): Partial<Tournament> => {
    const round = rounds.at(number - 1) ?? { number, pairings: [], isPaused: false };
    return { rounds: rounds.toSpliced(number - 1, 1, { ...round, ...changes, version }) };
  };
  const inPairing = (number: number, index: number, changes: Partial<Pairing>): Partial<Tournament> => {
    const { pairings } = rounds[number - 1];
    return inRound(number, { pairings: pairings.with(index, { ...pairings[index], ...changes }) });
  };
  switch (event.type) {
    case 'settings-changed':
      return { settings: { ...settings, ...event.changes } };
    case 'entrant-changed': {
      const index = entrants.findIndex(({ id }) => id === event.entrant.id);
      return {
        entrants: index < 0 ? [...entrants, event.entrant] : entrants.with(index, event.entrant),
        ownEntryCount: ownEntryCount + Number(event.isOwnEntry === true),
      };
    }
    case 'entrant-dropped':
      return { entrants: entrants.filter(({ id }) => id !== event.entrantId) };
    case 'player-barred': {
      const others = barredIds.filter((id) => id !== event.playerId);
      return { barredIds: event.isBarred ? [...others, event.playerId] : others };
    }
    case 'round-paired':
      return inRound(event.round, { pairings: event.pairings });
    case 'round-paused':
      return inRound(event.round, { isPaused: event.isPaused });
    case 'table-changed':
      return inPairing(event.round, event.index, { table: event.table });
    case 'result-entered':
      return inPairing(event.round, event.index, event.result);
    case 'act':
      return { acts: [...acts, { ...event.act, number: acts.length + 1, at }] };
  }
}

export function withEvent(tournament: Tournament, event: TournamentEvent, change: Change): Tournament {
  return { ...tournament, ...changesBy(tournament, event, change) };
}

/** Closes a change whose events have been applied. `bytes` is their length as JSON. */
export function atVersion(tournament: Tournament, { version, at }: Change, bytes: number): Tournament {
  return { ...tournament, version, updatedAt: at, storedBytes: tournament.storedBytes + bytes };
}

/** Applies the rows to `base`, or else replays them from the start. */
export function tournamentFromRows(id: string, rows: readonly LogRow[], base?: Tournament): Tournament | undefined {
  let tournament = base;
  for (const { version, events, createdAt: at } of rows) {
    for (const event of JSON.parse(events) as (TournamentCreated | TournamentEvent)[]) {
      if (event.type === 'created') tournament = newTournament(id, event, at);
      else tournament &&= withEvent(tournament, event, { version, at });
    }
    tournament &&= atVersion(tournament, { version, at }, events.length);
  }
  return tournament;
}
