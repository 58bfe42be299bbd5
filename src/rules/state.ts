import { emptyBoard, rackTilesOf, withTiles, type Board } from '../core/board';
import { subtractTiles, type Tile } from '../core/tiles';
import { isTurn, type Position, type Result, type RulesEvent, type TurnEvent } from './events';
import type { Setup } from './setup';

export type Status = 'waiting' | 'active' | 'finished';

export interface SeatState {
  readonly rack: readonly Tile[];
  readonly score: number;
  /** The seat has resigned. */
  readonly out: boolean;
}

export interface Turn {
  readonly number: number;
  readonly event: TurnEvent;
  readonly rackBefore: readonly Tile[];
  readonly total: number;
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
  readonly turns: readonly Turn[];
  readonly result: Result | null;
}

/** Events together with the state that they lead to. */
export interface Outcome {
  readonly events: readonly RulesEvent[];
  readonly state: GameState;
}

export function initialState(setup: Setup): GameState {
  return {
    setup,
    status: 'waiting',
    board: emptyBoard(setup.layout),
    bag: [],
    seats: Array.from({ length: setup.seatCount }, () => ({ rack: [], score: 0, out: false })),
    toMove: 0,
    passesInARow: 0,
    scorelessInARow: 0,
    turns: [],
    result: null,
  };
}

/** The seats that have not resigned. */
export function seatsInPlay({ seats }: GameState): number[] {
  return [...seats.keys()].filter((seat) => !seats[seat].out);
}

export function positionOf({ board, seats, bag, toMove }: GameState): Position {
  return { board, racks: seats.map(({ rack }) => rack), scores: seats.map(({ score }) => score), bag, toMove };
}

function seatAfter({ seats }: GameState, seat: number): number {
  for (let step = 1; step < seats.length; step++) {
    const next = (seat + step) % seats.length;
    if (!seats[next].out) return next;
  }
  return seat;
}

function rackAfter(rack: readonly Tile[], event: TurnEvent): readonly Tile[] {
  const replace = (spent: readonly Tile[], drawn: readonly Tile[]): Tile[] =>
    subtractTiles(rack, spent).left.concat(drawn);
  if (event.type === 'play') return replace(rackTilesOf(event.placements), event.drawn);
  if (event.type === 'exchange') return replace(event.returned, event.drawn);
  return event.type === 'resign' ? [] : rack;
}

/** What a turn changes beyond its own seat and the history. */
function tableAfter(state: GameState, event: TurnEvent): Partial<GameState> {
  const toMove = seatAfter(state, event.seat);
  const scoreless = { toMove, passesInARow: 0, scorelessInARow: state.scorelessInARow + 1 };
  switch (event.type) {
    case 'play':
      return {
        board: withTiles(state.board, event.placements),
        bag: state.bag.slice(event.drawn.length),
        toMove,
        passesInARow: 0,
        scorelessInARow: 0,
      };
    case 'exchange':
      return { ...scoreless, bag: event.bag };
    case 'pass':
      return { ...scoreless, passesInARow: state.passesInARow + 1 };
    case 'forfeit':
      return scoreless;
    case 'resign':
      return { bag: event.bag, toMove: state.toMove === event.seat ? toMove : state.toMove };
    case 'end-rack':
      return {};
  }
}

function applyTurn(state: GameState, event: TurnEvent): GameState {
  const { rack, score, out } = state.seats[event.seat];
  const seat = { rack: rackAfter(rack, event), score: score + event.score, out: out || event.type === 'resign' };
  const turn = { number: state.turns.length + 1, event, rackBefore: rack, total: seat.score };
  return {
    ...state,
    ...tableAfter(state, event),
    seats: state.seats.with(event.seat, seat),
    turns: [...state.turns, turn],
  };
}

export function applyEvent(state: GameState, event: RulesEvent): GameState {
  if (isTurn(event)) return applyTurn(state, event);
  switch (event.type) {
    case 'start': {
      const { board, racks, scores, bag, toMove } = event.position;
      // Only a seat that has resigned has no tiles while the bag has some.
      const seats = racks.map((rack, seat) => ({
        rack,
        score: scores[seat],
        out: rack.length === 0 && bag.length > 0,
      }));
      return { ...state, status: 'active', board, bag, seats, toMove };
    }
    case 'shuffle':
      return { ...state, bag: event.bag };
    case 'finish':
      return { ...state, status: 'finished', result: event.result };
  }
}

export function replay(setup: Setup, events: readonly RulesEvent[]): Outcome {
  return { events, state: events.reduce(applyEvent, initialState(setup)) };
}

/** The events up to the turn with that number, or all of them if there is no such turn. */
export function eventsBeforeTurn(events: readonly RulesEvent[], turn: number): readonly RulesEvent[] {
  let turnsSeen = 0;
  const end = events.findIndex((event) => isTurn(event) && ++turnsSeen === turn);
  return end < 0 ? events : events.slice(0, end);
}

export function extend({ events, state }: Outcome, more: readonly RulesEvent[]): Outcome {
  return { events: [...events, ...more], state: more.reduce(applyEvent, state) };
}
