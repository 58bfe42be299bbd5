/**
 * A manual game keeps the score of one on a real board. As in a record, the state has whole racks, of which only the `named`
 * part is known. The rest is dealt again whenever the scorekeeper says who held what.
 */
import { Alphabet } from '../core/alphabet';
import type { Random } from '../core/random';
import { subtractTiles, type Tile } from '../core/tiles';
import { isTurn, type RecordedDetails, type RulesEvent, type TurnEvent } from '../rules/state/events';
import { appendEvents, applyEvents, type Outcome } from '../rules/state/replay';
import { allTiles, positionOf, tilesOffBoard, type GameState } from '../rules/state/state';
import { Refusal } from '../util/refusal';
import { plural } from '../util/text';
import type { Racks } from './rack-tracker';
import { redeal } from './redeal';

export function requireOffBoard(state: GameState, tiles: readonly Tile[], advice = ''): void {
  const { missing } = subtractTiles(tilesOffBoard(state), tiles);
  if (missing.length === 0) return;
  const lacking = Alphabet.of(state.setup.tileSet).spell([...new Set(missing)]);
  throw new Refusal('tiles-not-in-rack', `The tiles that are not on the board have too few of ${lacking}.${advice}`);
}

export function requireRoomOnRack({ seats, setup }: GameState, seat: number, count: number): void {
  const size = seats[seat].rack.length;
  if (count <= size) return;
  const cause = size < setup.rackSize ? ' by now. If that is not so, a turn is missing or wrong' : '';
  throw new Refusal('tiles-not-in-rack', `That is ${plural(count, 'tile')}, but the rack holds ${size}${cause}.`);
}

/** Gives each seat the tiles that are named for it. They must be off the board, and fit the rack. */
export function dealNamed(state: GameState, named: Racks, random: Random): Outcome {
  const claims = named.map((tiles) => ({ tiles, binding: true }));
  const { racks, bag } = redeal(state, allTiles(state), claims, random);
  const parts = named.map((part, seat) => (part.length < racks[seat].length ? part : null));
  return applyEvents(state, [{ type: 'redeal', racks, named: parts, bag, toMove: state.toMove }]);
}

/** Between two turns, no rack is known. */
export function forgetRacks(state: GameState): Outcome {
  if (state.status !== 'active') return applyEvents(state, []);
  const { racks, bag, toMove } = positionOf(state);
  return applyEvents(state, [{ type: 'redeal', racks, named: racks.map(() => []), bag, toMove }]);
}

function shownRack({ seats, openPlay }: GameState, event: TurnEvent): Pick<RecordedDetails, 'rack' | 'rackComplete'> {
  const playedFrom = event.type === 'withdrawn' ? openPlay?.play.recorded : undefined;
  if (playedFrom) return { rack: playedFrom.rack, rackComplete: playedFrom.rackComplete };
  const held = seats[event.seat];
  const rack = held.named ?? held.rack;
  return { rack, rackComplete: rack.length === held.rack.length };
}

/** Applies events that the rules have made, and marks each turn as one that was played elsewhere. */
export function applyAsRecorded(state: GameState, events: readonly RulesEvent[], countOnly?: boolean): Outcome {
  const recorded = (before: GameState, event: TurnEvent): TurnEvent => ({
    ...event,
    recorded: {
      ...shownRack(before, event),
      total: before.seats[event.seat].score + event.score,
      countOnly: event.type === 'exchange' ? countOnly : undefined,
    },
  });
  return events.reduce(
    (game, event) => appendEvents(game, [isTurn(event) ? recorded(game.state, event) : event]),
    applyEvents(state, []),
  );
}
