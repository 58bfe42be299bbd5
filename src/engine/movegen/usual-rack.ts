const USUAL_TILES = 7;
const USUAL_BLANKS = 2;

/** Whether the standard game could deal it. The best play of such a rack takes milliseconds to find, on any board. */
export function isUsualRack(tiles: number, blanks: number): boolean {
  return tiles <= USUAL_TILES && blanks <= USUAL_BLANKS;
}
