import { emptyBoard, rackTilesOn, type Board } from '../../core/board';
import type { Tile } from '../../core/tiles';
import type { Setup } from '../setup';
import type { Position, Result, TurnEvent } from './events';

export type Status = 'waiting' | 'active' | 'finished';

export interface SeatState {
  readonly rack: readonly Tile[];
  /** Until the seat moves here: the part of its rack that a file named, if that is not all of it. */
  readonly named: readonly Tile[] | null;
  readonly score: number;
  /** The seat has resigned, or has had to. */
  readonly out: boolean;
  /** Owed for failed challenges. */
  readonly turnsToLose: number;
  /** Negative in overtime, and 0 in a game with no clock. */
  readonly clockMs: number;
}

export interface Turn {
  readonly number: number;
  readonly event: TurnEvent;
  readonly rackBefore: readonly Tile[];
  readonly total: number;
}

/** A play that may still be challenged, and what it takes to undo it. */
export interface ChallengeablePlay {
  readonly play: Extract<TurnEvent, { type: 'play' }>;
  readonly rackBefore: readonly Tile[];
  readonly scorelessBefore: number;
}

export interface FailedChallenge {
  /** The number of the play. */
  readonly turn: number;
  readonly challenger: number;
  /** The words that were doubted. */
  readonly words: readonly (readonly Tile[])[];
}

/** The whole truth of a game, hidden parts included. It is never changed in place. */
export interface GameState {
  readonly setup: Setup;
  readonly status: Status;
  readonly board: Board;
  readonly bag: readonly Tile[];
  readonly seats: readonly SeatState[];
  readonly toMove: number;
  readonly passesInARow: number;
  readonly scorelessInARow: number;
  readonly openPlay: ChallengeablePlay | null;
  /** The seat whose challenge of the newest play failed. */
  readonly failedChallenger: number | null;
  /** Oldest first. They are kept apart from `turns`, since one that costs nothing adds none. */
  readonly failedChallenges: readonly FailedChallenge[];
  /** The seat whose play ends the game, once it can no longer be challenged. */
  readonly finisher: number | null;
  /** The time used in a timed game: in all, and over the present turn. */
  readonly elapsedMs: number;
  readonly turnMs: number;
  readonly turns: readonly Turn[];
  readonly result: Result | null;
}

export function initialState(setup: Setup): GameState {
  const seat = {
    rack: [],
    named: null,
    score: 0,
    out: false,
    turnsToLose: 0,
    clockMs: setup.rules.clock?.initialMs ?? 0,
  };
  return {
    setup,
    status: 'waiting',
    board: emptyBoard(setup.layout),
    bag: [],
    seats: new Array<SeatState>(setup.seatCount).fill(seat),
    toMove: 0,
    passesInARow: 0,
    scorelessInARow: 0,
    openPlay: null,
    failedChallenger: null,
    failedChallenges: [],
    finisher: null,
    elapsedMs: 0,
    turnMs: 0,
    turns: [],
    result: null,
  };
}

/** The seats that have not resigned. */
export function seatsInPlay({ seats }: GameState): number[] {
  return seats.map((_, seat) => seat).filter((seat) => !seats[seat].out);
}

export function positionOf({ board, seats, bag, toMove }: GameState): Position {
  const named = seats.some((seat) => seat.named) ? seats.map((seat) => seat.named) : undefined;
  return { board, racks: seats.map(({ rack }) => rack), named, scores: seats.map(({ score }) => score), bag, toMove };
}

export function tilesOffBoard({ seats, bag }: GameState): Tile[] {
  return [...seats.flatMap(({ rack }) => rack), ...bag];
}

/** Every tile of the game, as it would be in the bag. */
export function allTiles(state: GameState): Tile[] {
  return [...rackTilesOn(state.board), ...tilesOffBoard(state)];
}

/** The rack before a turn, less any tiles that its record left to chance. */
export function knownRack({ event, rackBefore }: Turn): readonly Tile[] {
  return event.recorded?.rack ?? rackBefore;
}

/** The plays that have not been withdrawn, oldest first. */
export function standingPlays({ turns }: GameState): Turn[] {
  const plays: Turn[] = [];
  for (const turn of turns) {
    if (turn.event.type === 'play') plays.push(turn);
    else if (turn.event.type === 'withdrawn') plays.pop();
  }
  return plays;
}
