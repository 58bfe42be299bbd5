/** A long round robin is 8 MB of JSON. So its parts are written once, and all its readers share those bytes. */
import type { Caller } from '../app/players/player';
import type { Entrant, Round, Tournament } from '../app/tournaments/tournament';
import { memoized } from '../util/memo';
import { presentAct, presentEntrant, presentOverview, presentRound } from './tournament-presenters';

/** What a reader has been sent already. */
export interface KnownTournament {
  readonly version: number;
  readonly actCount: number;
}

const [COMMA, BEFORE_ROUNDS, BEFORE_ACTS, END] = [',', ',"rounds":[', '],"acts":', '}'].map((text) =>
  Buffer.from(text),
);

function json(value: unknown): Buffer {
  return Buffer.from(JSON.stringify(value));
}

function actsJson(tournament: Tournament, skipped = 0): Buffer {
  return json(tournament.acts.slice(skipped).map((act) => presentAct(tournament, act)));
}

const entrantsJson = memoized((entrants: readonly Entrant[]) => json(entrants.map(presentEntrant)));
const roundJson = memoized((round: Round) => json(presentRound(round)));
const allActsJson = memoized((tournament: Tournament) => actsJson(tournament));

/** The API's `Tournament` in pieces, without the rounds and acts that are `known`. Only the first depends on the caller. */
export function tournamentJson(tournament: Tournament, caller: Caller, known?: KnownTournament): Buffer[] {
  const fields = JSON.stringify(presentOverview(tournament, caller)).slice(1, -1);
  const rounds = tournament.rounds.filter(({ version }) => version > (known?.version ?? 0));
  return [
    Buffer.from(`{${fields},"entrants":`),
    entrantsJson(tournament.entrants),
    BEFORE_ROUNDS,
    ...rounds.flatMap((round) => [COMMA, roundJson(round)]).slice(1),
    BEFORE_ACTS,
    known ? actsJson(tournament, known.actCount) : allActsJson(tournament),
    END,
  ];
}
