/** Copies by name what anyone may know of a tournament. No player's id and no code is among it. */
import { directs } from '../app/access/seats';
import type { Caller } from '../app/players/player';
import { actText } from '../app/tournaments/act-wording';
import { entryOf } from '../app/tournaments/lookups';
import { hasBegun, isRoundOpen, roundCountOf, standingsIn } from '../app/tournaments/progress';
import { summaryOf, type ListedTournament } from '../app/tournaments/summary';
import { hasFixedDraw } from '../app/tournaments/tables';
import type { Entrant, Pairing, RecordedAct, Round, Tournament } from '../app/tournaments/tournament';
import type * as api from './schemas/tournaments';

export function presentEntrant({ id, name, level, bot, isWithdrawn, isUnclaimed }: Entrant): api.Entrant {
  return {
    id,
    name,
    kind: level ? 'computer' : 'human',
    level: level ?? null,
    bot: bot ?? false,
    withdrawn: isWithdrawn ?? false,
    unclaimed: isUnclaimed ?? false,
  };
}

export function presentPairing(pairing: Pairing, index: number): api.Pairing {
  const { entrants, gameId, table, score, outcome, isCorrected } = pairing;
  return {
    index,
    entrants: [...entrants],
    game: gameId ?? null,
    status: score ? 'finished' : table?.hasStarted ? 'playing' : 'waiting',
    paused: !score && table?.isPaused === true,
    ready: table ? [...table.ready] : null,
    canRedo: !hasBegun(pairing),
    scores: score ? [...score.scores] : null,
    wins: score ? [...score.wins] : null,
    spreads: score ? [...score.spreads] : null,
    outcome,
    corrected: isCorrected ?? false,
  };
}

export function presentRound(round: Round): api.Round {
  return {
    number: round.number,
    paused: round.isPaused && isRoundOpen(round),
    pairings: round.pairings.map(presentPairing),
  };
}

export function presentAct(tournament: Tournament, act: RecordedAct): api.DirectorAct {
  const { number, type, at, round = null, entrants = [] } = act;
  return {
    number,
    type,
    at: new Date(at).toISOString(),
    round,
    entrants: [...entrants],
    text: actText(tournament, act),
  };
}

export function presentTournamentSummary(
  { id, version, createdAt, summary }: ListedTournament,
  caller: Caller,
): api.TournamentSummary {
  const { name, format, overTheBoard, status, round, entrantCount } = summary;
  const directing = directs(caller, summary);
  return {
    id,
    version,
    createdAt: new Date(createdAt).toISOString(),
    name,
    format,
    overTheBoard,
    status,
    round,
    entrantCount,
    directing,
  };
}

/** A tournament without its lists. */
export function presentOverview(
  tournament: Tournament,
  caller: Caller,
): Omit<api.Tournament, 'entrants' | 'rounds' | 'acts'> {
  const { settings, game, rules } = tournament;
  const { joinCodeHash, noShowMs, autoPair, chat } = settings;
  return {
    ...presentTournamentSummary({ ...tournament, summary: summaryOf(tournament) }, caller),
    myEntrantId: entryOf(tournament, caller?.id)?.id ?? null,
    roundCount: roundCountOf(tournament),
    needsJoinCode: joinCodeHash !== null,
    noShowMs,
    autoPair,
    chat,
    lexicon: game.lexicon,
    rules,
    fairPlay: game.fairPlay,
    fixedDraw: hasFixedDraw(tournament),
  };
}

export function presentStandings(tournament: Tournament): api.Standings {
  const items = standingsIn(tournament).map(({ rank, entrant, wins, losses, spread }) => {
    return { rank, entrant: presentEntrant(entrant), wins, losses, spread };
  });
  return { items };
}
