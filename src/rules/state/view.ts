/** What one caller may see of a game. Each field is copied by name, so nothing new in the state leaks by default. */
import type { Board, Run } from '../../core/board';
import { countTiles, subtractTiles, type Tile } from '../../core/tiles';
import type { Setup } from '../setup';
import {
  isAdjustment,
  type ForfeitReason,
  type ResignReason,
  type Result,
  type ScoredPlay,
  type TurnEvent,
} from './events';
import { knownRack, standingPlays, type FailedChallenge, type GameState, type Status, type Turn } from './state';

export interface Visibility {
  /** The seats whose tiles this caller sees. */
  readonly seats: readonly number[];
  readonly isSpectator: boolean;
}

export interface TurnView {
  readonly number: number;
  readonly seat: number;
  readonly type: TurnEvent['type'];
  readonly score: number;
  readonly total: number;
  readonly rack?: readonly Tile[];
  /** Given where the turn comes from a record. */
  readonly rackComplete?: boolean;
  readonly notes?: readonly string[];
  readonly play?: ScoredPlay;
  readonly exchangedCount?: number;
  readonly exchanged?: readonly Tile[];
  readonly reason?: ForfeitReason | ResignReason;
  readonly attempt?: Run;
  readonly withdrawn?: Run;
  readonly challenger?: number;
  readonly counted?: readonly Tile[];
}

export interface SeatView {
  readonly score: number;
  readonly out: boolean;
  readonly lastScore: number | null;
  readonly rackCount: number;
  readonly rack: readonly Tile[] | null;
  /** The part of `rack` that a file named, if that is not all of it. */
  readonly named: readonly Tile[] | null;
  readonly turnsToLose: number;
  readonly clockMs?: number;
}

export interface GameView {
  readonly setup: Setup;
  readonly status: Status;
  readonly board: Board;
  readonly seats: readonly SeatView[];
  readonly toMove: number | null;
  readonly bagCount: number;
  /** How many of each tile are in the bag or a hidden rack. */
  readonly unseen: readonly number[] | null;
  readonly lastPlay: TurnView | null;
  readonly passesInARow: number;
  readonly scorelessInARow: number;
  readonly challengeable: boolean;
  readonly failedChallenger: number | null;
  readonly failedChallenges: readonly FailedChallenge[];
  /** The last play ends the game, unless it is challenged off. */
  readonly outPlayWaits: boolean;
  readonly result: Result | null;
}

export function visibilityForSeat(seat: number): Visibility {
  return { seats: [seat], isSpectator: false };
}

function detailsOf(event: TurnEvent, seesTiles: boolean): Partial<TurnView> {
  switch (event.type) {
    case 'play':
      return { play: { placements: event.placements, words: event.words, score: event.score, bingo: event.bingo } };
    case 'exchange':
      return {
        exchangedCount: event.returned.length,
        exchanged: seesTiles && !event.recorded?.countOnly ? event.returned : undefined,
      };
    case 'forfeit':
      // The tiles that were tried are still on the rack.
      return { reason: event.reason, attempt: seesTiles ? event.attempt : undefined };
    case 'end-rack':
      return { counted: event.counted };
    case 'withdrawn':
      return { withdrawn: event.word, challenger: event.recorded ? undefined : event.challenger };
    case 'challenge-bonus':
      return { challenger: event.recorded ? undefined : event.challenger };
    case 'resign':
      return { reason: event.reason };
    case 'pass':
    case 'challenge-penalty':
    case 'challenge-lost':
    case 'time-penalty':
      return {};
  }
}

export function viewTurn(turn: Turn, visibility: Visibility): TurnView {
  const { number, event, total } = turn;
  const { seat, type, score } = event;
  const seesTiles = visibility.seats.includes(seat);
  const rack = seesTiles ? knownRack(turn) : undefined;
  // A note may well speak of the rack.
  const { rackComplete, notes } = (seesTiles ? event.recorded : undefined) ?? {};
  return Object.assign({ number, seat, type, score, total, rack, rackComplete, notes }, detailsOf(event, seesTiles));
}

export function lastScoreOf({ turns }: GameState, seat: number): number | null {
  const last = turns.findLast(({ event }) => event.seat === seat && !isAdjustment(event))?.event;
  // A play that was withdrawn has, in the end, scored nothing.
  return last?.type === 'withdrawn' ? 0 : (last?.score ?? null);
}

function lastStandingPlay(state: GameState): Turn | undefined {
  const last = state.turns.at(-1);
  return last?.event.type === 'play' ? last : standingPlays(state).at(-1);
}

function countUnseen({ bag, seats }: GameState, visibility: Visibility): number[] {
  const counts = countTiles(bag);
  seats.forEach(({ rack }, seat) => {
    if (!visibility.seats.includes(seat)) for (const tile of rack) counts[tile] += 1;
  });
  return counts;
}

export function viewGame(state: GameState, visibility: Visibility): GameView {
  const seats = state.seats.map(({ score, out, rack, named, turnsToLose, clockMs }, seat) => ({
    score,
    out,
    lastScore: lastScoreOf(state, seat),
    rackCount: rack.length,
    rack: visibility.seats.includes(seat) ? rack : null,
    named: named && visibility.seats.includes(seat) ? named : null,
    turnsToLose,
    clockMs: state.setup.rules.clock ? clockMs : undefined,
  }));
  const lastPlay = lastStandingPlay(state);
  return {
    setup: state.setup,
    status: state.status,
    board: state.board,
    seats,
    toMove: state.status === 'active' ? state.toMove : null,
    bagCount: state.bag.length,
    unseen: visibility.isSpectator ? null : countUnseen(state, visibility),
    lastPlay: lastPlay ? viewTurn(lastPlay, visibility) : null,
    passesInARow: state.passesInARow,
    scorelessInARow: state.scorelessInARow,
    challengeable: state.openPlay !== null,
    failedChallenger: state.failedChallenger,
    failedChallenges: state.failedChallenges,
    outPlayWaits: state.finisher !== null,
    result: state.result,
  };
}

/** Each rack has only the tiles that were named for it, and the others are unseen. */
export function withoutGuessedTiles(view: GameView): GameView {
  const guessed = countTiles(
    view.seats.flatMap(({ rack, named }) => (rack && named ? subtractTiles(rack, named).left : [])),
  );
  return {
    ...view,
    seats: view.seats.map((seat) => ({ ...seat, rack: seat.named ?? seat.rack })),
    unseen: view.unseen?.map((count, tile) => count + guessed[tile]) ?? null,
  };
}
