import { emptyBoard } from '../../core/board';
import { MAX_BAG_SIZE } from '../../core/limits';
import type { Tile } from '../../core/tiles';
import { invalidField } from '../../util/refusal';
import { endingAtStart } from '../ending';
import type { Setup } from '../setup';
import type { Position } from './events';
import { appendEvents, replay, type Outcome } from './replay';

function requireEnoughTiles({ rackSize, seatCount }: Setup, tiles: readonly Tile[]): void {
  const fewest = (seatCount - 1) * rackSize + 1;
  if (tiles.length < fewest || tiles.length > MAX_BAG_SIZE) {
    throw invalidField('bag', `must hold from ${fewest} to ${MAX_BAG_SIZE} tiles, so that every seat draws some`);
  }
}

/** A game that waits for its players, with every tile still in the bag. */
export function fillBag(setup: Setup, tiles: readonly Tile[]): Outcome {
  requireEnoughTiles(setup, tiles);
  return replay(setup, [{ type: 'shuffle', bag: tiles }]);
}

/** Deals from the front of `tiles`: a whole rack to seat 0, then to seat 1, and so on. */
export function dealRacks(setup: Setup, tiles: readonly Tile[]): Position {
  requireEnoughTiles(setup, tiles);
  const { layout, rackSize, seatCount } = setup;
  const racks = Array.from({ length: seatCount }, (_, seat) => tiles.slice(seat * rackSize, (seat + 1) * rackSize));
  const bag = tiles.slice(seatCount * rackSize);
  return { board: emptyBoard(layout), racks, scores: racks.map(() => 0), bag, toMove: 0 };
}

/** A position that a director ruled on is not over by itself, even if a seat has just played its last tile. */
export function startGame(setup: Setup, position: Position, isRuledOn = false): Outcome {
  const started = replay(setup, [{ type: 'start', position }]);
  return isRuledOn ? started : appendEvents(started, endingAtStart(started.state));
}
