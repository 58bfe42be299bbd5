import { isDeepStrictEqual } from 'node:util';
import { BYE, type PairingRequest } from '../../pairing';
import { parseOptions } from '../../util/options';
import type { Time } from '../../util/time';
import type { Workers } from '../../workers/pool/pool';
import { authorizeDirector } from '../access/tournament-policy';
import type { FilledSeat } from '../games/game';
import type { GameBatch } from '../games/game-repository';
import { jobOptionsFor, type Requester } from '../requester';
import { tableStateOf } from './game-results';
import { requireEntrant } from './lookups';
import { REDO_OPTIONS } from './options';
import { fieldOf, isPairingDue, isRoundOpen, redoCountOf, roundCountOf } from './progress';
import { arranged, planNextRound, planRedo, type RedoRequest, type RoundPlan } from './round-plans';
import { TableAllowance } from './table-allowance';
import { seatOf, tableLog, type TableDependencies } from './tables';
import type { Pairing, Round, Tournament } from './tournament';
import { Outdated, untilCurrent, type TournamentCommand, type TournamentRepository } from './tournament-repository';
import type { TournamentTransaction } from './tournament-transaction';

interface Dependencies extends TableDependencies {
  readonly workers: Workers;
  readonly time: Time;
}

/** Another server, or the director, has paired the round. */
class NotDue extends Error {}

function requestFor(tournament: Tournament, { number, kept, chosen }: RoundPlan): PairingRequest {
  const { format, entrants, rounds } = tournament;
  const field = fieldOf({ entrants, rounds: rounds.slice(0, number - 1) });
  const seed = tournament.seed + redoCountOf(tournament);
  return { ...field, format, kept: [...kept, ...chosen], seed, roundCount: roundCountOf(tournament) };
}

/** Pairs rounds, and makes their tables. */
export class RoundService {
  private readonly allowance: TableAllowance;

  constructor(
    private readonly dependencies: Dependencies,
    private readonly repository: TournamentRepository,
  ) {
    this.allowance = new TableAllowance(dependencies.time, dependencies.limits.gamesPerHour);
  }

  pair(command: TournamentCommand<Round>, requester?: Requester): Promise<Round> {
    return this.carryOut(command, requester, (tournament) => {
      authorizeDirector(command.player, tournament, 'pair a round');
      return planNextRound(tournament);
    });
  }

  redo(command: TournamentCommand<Round>, number: number, request: RedoRequest, requester?: Requester): Promise<Round> {
    return this.carryOut(command, requester, (tournament) => {
      authorizeDirector(command.player, tournament, 'redo a pairing');
      return planRedo(tournament, number, parseOptions(REDO_OPTIONS, request));
    });
  }

  async pairIfDue(tournamentId: string): Promise<void> {
    await this.carryOut({ tournamentId }, undefined, (tournament) => {
      if (!isPairingDue(tournament)) throw new NotDue();
      return planNextRound(tournament);
    }).catch((error: unknown) => {
      if (!(error instanceof NotDue)) throw error;
    });
  }

  /** The matching runs in a worker, outside any transaction. It counts only if what it was given still holds. */
  private carryOut(
    command: TournamentCommand<Round>,
    requester: Requester | undefined,
    planFor: (tournament: Tournament) => RoundPlan,
  ): Promise<Round> {
    return untilCurrent(async () => {
      const seen = await this.repository.get(command.tournamentId);
      const plan = planFor(seen);
      if (!seen.overTheBoard) this.allowance.require(seen.addressGroup);
      const request = requestFor(seen, plan);
      const options = jobOptionsFor(requester ?? { address: `autoplay ${seen.addressGroup}` }, seen.id);
      const matched = await this.dependencies.workers.run('move', 'pairRound', request, options);
      return this.repository.tryUpdate(command, {
        check(tournament) {
          const now = planFor(tournament);
          if (!isDeepStrictEqual([now, requestFor(tournament, now)], [plan, request])) throw new Outdated();
          return plan.undone.flatMap((index) => tournament.rounds[plan.number - 1].pairings[index].gameId ?? []);
        },
        decide: (transaction, games) => this.store(transaction, games, plan, [...plan.chosen, ...matched]),
      });
    });
  }

  private async store(
    transaction: TournamentTransaction,
    games: GameBatch,
    { number, undone }: RoundPlan,
    fresh: readonly (readonly string[])[],
  ): Promise<Round> {
    const { tournament } = transaction;
    const old = tournament.rounds.at(number - 1);
    const oldPairings = old?.pairings ?? [];
    const hasExpired = ({ gameId }: Pairing): boolean => gameId !== undefined && !transaction.games.has(gameId);
    const planned = arranged(oldPairings, undone, fresh, hasExpired);
    const added = planned.filter((pairing) => !oldPairings.includes(pairing));
    const removed = oldPairings.filter((pairing) => !planned.includes(pairing));
    if (old && added.length + removed.length === 0) return old;
    transaction.requireRoom();

    const isPaused = old !== undefined && old.isPaused && isRoundOpen(old);
    if (old) {
      transaction.recordAct({ type: 'round-redone', round: number, entrants: added.flatMap((each) => each.entrants) });
    }
    const redoCount = redoCountOf(transaction.tournament);
    const seats = await this.seatsAt(transaction, added);
    await transaction.lockPlayers();
    for (const { gameId = '' } of removed) await transaction.games.get(gameId)?.delete();
    const pairings: Pairing[] = [];
    for (const [index, pairing] of planned.entries()) {
      const seated = seats.get(pairing);
      const place = { round: number, index, redoCount, isPaused };
      const game = seated && (await games.create(tableLog(tournament, place, seated, games.uptime, this.dependencies)));
      if (game) pairings.push({ ...pairing, gameId: game.id, table: tableStateOf(game) });
      else pairings.push(pairing.entrants.length === 1 ? { ...pairing, score: BYE, outcome: 'bye' } : pairing);
    }

    // The number of rounds would otherwise change with every entry and withdrawal.
    if (tournament.settings.rounds === null && tournament.format !== 'round-robin') {
      transaction.add({ type: 'settings-changed', changes: { rounds: roundCountOf(tournament) } });
    }
    transaction.add({ type: 'round-paired', round: number, pairings });
    if (old?.isPaused && !isPaused) transaction.add({ type: 'round-paused', round: number, isPaused });
    this.allowance.spend(tournament.addressGroup, seats.size);
    return transaction.tournament.rounds[number - 1];
  }

  /** For those of the pairings that get a table. */
  private async seatsAt(
    { tournament, stores }: TournamentTransaction,
    pairings: readonly Pairing[],
  ): Promise<Map<Pairing, FilledSeat[]>> {
    const seats = new Map<Pairing, FilledSeat[]>();
    for (const pairing of pairings) {
      if (tournament.overTheBoard || pairing.entrants.length === 1) continue;
      const seated: FilledSeat[] = [];
      for (const id of pairing.entrants) seated.push(await seatOf(stores, requireEntrant(tournament, id)));
      seats.set(pairing, seated);
    }
    return seats;
  }
}
