import { scatteredInto, type Random } from '../core/random';
import { totalValue } from '../core/tiles';
import { MINUTE_MS } from '../util/durations';
import type { Rules } from './presets';
import type { ResignReason, Result, RulesEvent, Ruling, TurnEvent } from './state/events';
import { knownRack, seatsInPlay, type GameState, type Turn } from './state/state';
import { variantOf } from './variants';

const POINTS_FOR_A_MINUTE = 10;

type EndRack = Extract<TurnEvent, { type: 'end-rack' }>;

/** Takes a seat out of the game. With no `reason`, it is the seat's own choice. */
export function resignation(state: GameState, seat: number, random: Random, reason?: ResignReason): TurnEvent {
  return { type: 'resign', seat, score: 0, reason, bag: scatteredInto(state.bag, state.seats[seat].rack, random) };
}

function leaders(seats: readonly number[], scoreOf: (seat: number) => number): number[] {
  const best = Math.max(...seats.map(scoreOf));
  return seats.filter((seat) => scoreOf(seat) === best);
}

function scoreIn(turns: readonly TurnEvent[], seat: number): number {
  return turns.find((turn) => turn.seat === seat)?.score ?? 0;
}

function winnersOf(state: GameState, total: (seat: number) => number, beforeRacks: (seat: number) => number): number[] {
  const level = leaders(seatsInPlay(state), total);
  return state.setup.rules.tieBreak === 'before-racks' ? leaders(level, beforeRacks) : level;
}

/** A flag falls a millisecond past the most overtime, and that millisecond starts no new minute. */
export function timePenalties(
  { seats, setup }: GameState,
  mostMs = setup.rules.clock?.maxOvertimeMs ?? 0,
): TurnEvent[] {
  return seats.flatMap(({ clockMs }, seat): TurnEvent[] => {
    const minutes = Math.ceil(Math.min(-clockMs, mostMs) / MINUTE_MS);
    return minutes > 0 ? [{ type: 'time-penalty', seat, score: -POINTS_FOR_A_MINUTE * minutes }] : [];
  });
}

function hasNoRoom({ setup, board }: GameState): boolean {
  return variantOf(setup).hasNoRoom(setup.rules, board);
}

function finish(state: GameState, reason: Result['reason'], counted: readonly EndRack[] = []): RulesEvent[] {
  const racks = variantOf(state.setup).countsRacks ? counted : [];
  // With no clock here, any overtime is that of a clock on a real board.
  const penalties = timePenalties(state, state.setup.rules.clock ? undefined : Infinity);
  const beforeRacks = (seat: number): number => state.seats[seat].score + scoreIn(penalties, seat);
  const winners = winnersOf(state, (seat) => beforeRacks(seat) + scoreIn(racks, seat), beforeRacks);
  return [...penalties, ...racks, { type: 'finish', result: { reason, winners } }];
}

function rackLosses({ seats, setup }: GameState): EndRack[] {
  return seats.flatMap(({ rack }, seat): EndRack[] =>
    rack.length === 0 ? [] : [{ type: 'end-rack', seat, counted: rack, score: 0 - totalValue(setup.tileSet, rack) }],
  );
}

function goingOut(state: GameState, seat: number): EndRack[] {
  // The bag was empty, so it holds only the racks of seats that have left since. Leaving must not rob the finisher.
  const counted = [...state.seats.flatMap(({ rack }) => rack), ...state.bag];
  if (counted.length === 0) return [];
  const value = totalValue(state.setup.tileSet, counted);
  if (state.setup.rules.endRack === 'double') return [{ type: 'end-rack', seat, counted, score: 2 * value }];
  return [{ type: 'end-rack', seat, counted, score: value }, ...rackLosses(state)];
}

function tooFewSeats(state: GameState): boolean {
  return seatsInPlay(state).length < Math.min(2, state.seats.length);
}

function whyLastSeatLeft({ turns }: GameState): Result['reason'] {
  const event = turns.findLast((turn) => turn.event.type === 'resign')?.event;
  const reason = event?.type === 'resign' ? event.reason : undefined;
  return reason === 'time' || reason === 'challenge' ? reason : 'resignation';
}

/** The events that end the game if the finisher's play stands. */
export function endingByPlay(state: GameState): RulesEvent[] {
  if (state.finisher === null) return [];
  if (hasNoRoom(state)) return finish(state, 'no-room');
  if (state.setup.rules.endOn === 'bag-empty') return finish(state, 'bag-empty');
  return finish(state, 'out', goingOut(state, state.finisher));
}

export function isStalemate(
  { passLimit, scorelessLimit }: Rules,
  passesInARow: number,
  scorelessInARow: number,
): boolean {
  return passesInARow >= (passLimit ?? Infinity) || scorelessInARow >= scorelessLimit;
}

/** The events that end the game, if too few seats are left in it. */
export function endingByLeaving(state: GameState): RulesEvent[] {
  return tooFewSeats(state) ? finish(state, whyLastSeatLeft(state)) : [];
}

/** The events that end the game now, with the racks as they are. A seat with no tiles has gone out. */
export function endingByAgreement(state: GameState): RulesEvent[] {
  const { seats, setup, bag } = state;
  if (hasNoRoom(state)) return finish(state, 'no-room');
  if (setup.rules.endOn === 'bag-empty' && bag.length === 0) return finish(state, 'bag-empty');
  const finisher = seatsInPlay(state).find((seat) => seats[seat].rack.length === 0);
  if (finisher === undefined) return finish(state, 'stalemate', rackLosses(state));
  return finish(state, 'out', goingOut({ ...state, bag: [] }, finisher));
}

/** The events that end the game as it stands, `ms` into a turn. No rack is counted, and no overtime costs points. */
export function endingByRuling({ seats }: GameState, { reason, winners }: Ruling, ms = 0): RulesEvent[] {
  const result = { reason, winners: [...seats.keys()].filter((seat) => winners.includes(seat)) };
  return [...(ms > 0 ? [{ type: 'elapsed', ms } as const] : []), { type: 'finish', result }];
}

/** The events that end the game, if it is over. */
export function endingOf(state: GameState): RulesEvent[] {
  if (tooFewSeats(state)) return endingByLeaving(state);
  if (state.finisher !== null) return state.openPlay ? [] : endingByPlay(state);
  // The seat that filled a strip may have left since.
  if (!state.openPlay && hasNoRoom(state)) return finish(state, 'no-room');
  const stalemate = isStalemate(state.setup.rules, state.passesInARow, state.scorelessInARow);
  return stalemate ? finish(state, 'stalemate', rackLosses(state)) : [];
}

/** A loaded position with an empty rack is already over. Its scores stand: the racks may have been counted in them. */
export function endingAtStart(state: GameState): RulesEvent[] {
  if (hasNoRoom(state)) return finish(state, 'no-room');
  if (state.seats.every(({ rack }) => rack.length > 0)) return [];
  return finish(state, state.bag.length === 0 ? 'out' : 'resignation');
}

/** For an `end-rack`: the seat gains the tiles of others, rather than losing its own. */
export function isRackBonus(turn: Turn): boolean {
  return turn.event.score > 0 || (turn.event.score === 0 && knownRack(turn).length === 0);
}

/** The result that the turns show by themselves, where no rule has ended the game: they count racks, or leave one seat. */
export function impliedResult(state: GameState): Result | null {
  const counts = state.turns.filter(({ event }) => event.type === 'end-rack');
  if (counts.length === 0 && !tooFewSeats(state)) return null;
  const total = (seat: number): number => state.seats[seat].score;
  const racks = counts.map(({ event }) => event);
  const winners = winnersOf(state, total, (seat) => total(seat) - scoreIn(racks, seat));
  if (counts.length === 0) return { reason: whyLastSeatLeft(state), winners };
  const wentOut = counts.some(isRackBonus) || seatsInPlay(state).some((seat) => state.seats[seat].rack.length === 0);
  return { reason: wentOut ? 'out' : 'stalemate', winners };
}
