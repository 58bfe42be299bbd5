import { Alphabet } from '../core/alphabet';
import type { Random } from '../core/random';
import { sameTiles } from '../core/tiles';
import { endingByAgreement } from '../rules/ending';
import { requireActive } from '../rules/moves/actions';
import { andThen, type Outcome } from '../rules/state/replay';
import { seatsInPlay, tilesOffBoard, type GameState } from '../rules/state/state';
import { MINUTE_MS } from '../util/durations';
import { invalidField, Refusal } from '../util/refusal';
import { applyAsRecorded, dealNamed, requireOffBoard, requireRoomOnRack } from './manual-deal';
import type { Racks } from './rack-tracker';

/** A game may be ended early, but once a seat has played its last tile, the others hold all that are left. */
function requirePossibleRacks(state: GameState, racks: Racks): void {
  const { seats, setup, bag } = state;
  requireOffBoard(state, racks.flat());
  racks.forEach((rack, seat) => requireRoomOnRack(state, seat, rack.length));
  const left = tilesOffBoard(state).sort((a, b) => a - b);
  const hasGoneOut = bag.length === 0 && seatsInPlay(state).some((seat) => seats[seat].rack.length === 0);
  if (hasGoneOut && !sameTiles(racks.flat(), left)) {
    const tiles = Alphabet.of(setup.tileSet).spell(left);
    throw new Refusal('tiles-not-in-rack', `The racks must hold all the tiles that are left: ${tiles}.`);
  }
  if (seatsInPlay(state).filter((seat) => racks[seat].length === 0).length > 1) {
    throw invalidField('racks', 'may be empty for only one seat: the one that went out');
  }
}

/** Counts the racks that are left and the minutes of overtime, each in seat order, and ends the game. */
export function finishManualGame(
  state: GameState,
  racks: Racks,
  minutesOver: readonly number[] | undefined,
  random: Random,
): Outcome {
  requireActive(state);
  for (const [field, list] of Object.entries({ racks, minutesOver })) {
    if (list && list.length !== state.seats.length) throw invalidField(field, 'must have one entry for each seat');
  }
  requirePossibleRacks(state, racks);
  const seats = state.seats.map((facts, seat) => ({
    ...facts,
    rack: racks[seat],
    clockMs: -(minutesOver?.[seat] ?? 0) * MINUTE_MS,
  }));
  const ending = endingByAgreement({ ...state, seats });
  return andThen(dealNamed(state, racks, random), (dealt) => applyAsRecorded(dealt, ending));
}
