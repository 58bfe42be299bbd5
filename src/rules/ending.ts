import { totalValue } from '../core/tiles';
import type { Result, RulesEvent, TurnEvent } from './events';
import { seatsInPlay, type GameState } from './state';

type EndRack = Extract<TurnEvent, { type: 'end-rack' }>;

function leaders(seats: readonly number[], scoreOf: (seat: number) => number): number[] {
  const best = Math.max(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === best);
}

function finish(state: GameState, reason: Result['reason'], adjustments: readonly EndRack[] = []): RulesEvent[] {
  const before = (seat: number): number => state.seats[seat].score;
  const after = (seat: number): number => before(seat) + (adjustments.find((turn) => turn.seat === seat)?.score ?? 0);
  const level = leaders(seatsInPlay(state), after);
  const winners = state.setup.rules.tieBreak === 'before-racks' ? leaders(level, before) : level;
  return [...adjustments, { type: 'finish', result: { reason, winners } }];
}

function rackLosses({ seats, setup }: GameState): EndRack[] {
  return seats.flatMap(({ rack }, seat): EndRack[] =>
    rack.length === 0 ? [] : [{ type: 'end-rack', seat, counted: rack, score: 0 - totalValue(setup.tileSet, rack) }],
  );
}

function goingOut(state: GameState, seat: number): EndRack[] {
  const counted = state.seats.flatMap(({ rack }) => rack);
  if (counted.length === 0) return [];
  const value = totalValue(state.setup.tileSet, counted);
  if (state.setup.rules.endRack === 'double') return [{ type: 'end-rack', seat, counted, score: 2 * value }];
  return [{ type: 'end-rack', seat, counted, score: value }, ...rackLosses(state)];
}

function tooFewSeats(state: GameState): boolean {
  return seatsInPlay(state).length < Math.min(2, state.seats.length);
}

/** The events that end the game, if `turn`, which led to this state, has ended it. */
export function endingAfter(state: GameState, turn: TurnEvent): RulesEvent[] {
  const { endOn, passLimit, scorelessLimit } = state.setup.rules;
  if (tooFewSeats(state)) return finish(state, 'resignation');
  if (turn.type === 'play' && state.bag.length === 0) {
    if (endOn === 'bag-empty') return finish(state, 'bag-empty');
    if (state.seats[turn.seat].rack.length === 0) return finish(state, 'out', goingOut(state, turn.seat));
  }
  const stalemate = state.passesInARow >= (passLimit ?? Infinity) || state.scorelessInARow >= scorelessLimit;
  return stalemate ? finish(state, 'stalemate', rackLosses(state)) : [];
}

/** A loaded position with an empty rack is already over. Its scores stand: the racks may have been counted in them. */
export function endingAtStart(state: GameState): RulesEvent[] {
  if (state.seats.every(({ rack }) => rack.length > 0)) return [];
  return finish(state, state.bag.length === 0 ? 'out' : 'resignation');
}
