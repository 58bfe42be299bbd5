import { BLANK, countTiles, tilesFromCounts, tileValue, totalValue, type Tile } from '../core/tiles';
import { isStalemate } from '../rules/ending';
import type { SearchPosition } from './movegen/move-generator';
import { isUsualRack } from './movegen/usual-rack';

export interface Opponent {
  readonly score: number;
  readonly rackCount: number;
  /** Those of its tiles that the mover knows of. */
  readonly known: readonly Tile[];
}

/** A position as its mover knows it. */
export interface Scenario extends SearchPosition {
  readonly score: number;
  /** In the order in which they will move. */
  readonly opponents: readonly Opponent[];
  /** How many of each tile are in the bag, or unknown on an opponent's rack. */
  readonly unseen: readonly number[];
  readonly bagCount: number;
  readonly passesInARow: number;
  readonly scorelessInARow: number;
}

export function passEndsGame({ setup, passesInARow, scorelessInARow }: Scenario): boolean {
  return isStalemate(setup.rules, passesInARow + 1, scorelessInARow + 1);
}

/** How many passes in a row, from here, end the game. */
export function passesToEnd({ setup: { rules }, passesInARow, scorelessInARow }: Scenario): number {
  return Math.max(Math.min((rules.passLimit ?? Infinity) - passesInARow, rules.scorelessLimit - scorelessInARow), 1);
}

/** Whether every rack from here on is one that the standard game could deal. */
export function hasUsualRacks({ setup, rack, unseen }: Scenario): boolean {
  return isUsualRack(setup.rackSize, countTiles(rack)[BLANK] + unseen[BLANK]);
}

export function unseenTiles({ unseen }: Scenario): Tile[] {
  return tilesFromCounts(unseen);
}

/** The face value of all the tiles that are neither the mover's nor on the board. */
export function opponentAndBagValue({ setup: { tileSet }, unseen, opponents }: Scenario): number {
  let value = 0;
  for (let letter = 0; letter < BLANK; letter++)
    if (unseen[letter] > 0) value += unseen[letter] * tileValue(tileSet, letter);
  return opponents.reduce((sum, { known }) => sum + totalValue(tileSet, known), value);
}
