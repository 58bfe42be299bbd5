/** The text forms of the strip variant, which give a line to each square or rack slot. */
import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { tileValue, type Tile, type TileSet } from '../../core/tiles';
import type { Setup } from '../../rules/setup';
import type { GameView } from '../../rules/state/view';

function slotLine(tileSet: TileSet, index: number, tile: Tile = EMPTY): string {
  if (tile === EMPTY) return `${index}: -\n`;
  return `${index}: Letter: ${Alphabet.of(tileSet).symbol(tile)} Points: ${tileValue(tileSet, tile)}\n`;
}

export function writeStripText({ setup: { tileSet, layout }, board }: GameView): string {
  return board
    .map((tile, square) => `${slotLine(tileSet, square, tile)}Multiplier: ${layout.letterMultipliers[square]}\n`)
    .join('');
}

export function writeStripRack({ tileSet, rackSize }: Setup, rack: readonly Tile[]): string {
  return Array.from({ length: rackSize }, (_, slot) => slotLine(tileSet, slot, rack.at(slot))).join('');
}
