/**
 * The oracle for the move generator. It tries every word of a plain list at every square, in both directions, with
 * every choice of blanks, and leaves legality and the score to the rules. It shares no code with the engine.
 */
import { EMPTY, isBoardEmpty, type Board, type Placement } from '../../src/core/board';
import { Refusal } from '../../src/core/refusal';
import { BLANK, letterOf, subtractTiles } from '../../src/core/tiles';
import { startGame } from '../../src/rules/opening';
import { judgePlay } from '../../src/rules/play';
import type { Setup } from '../../src/rules/setup';

export const playKey = (placements: readonly Placement[], score: number) =>
  `${placements.map(({ square, tile }) => `${square}:${tile}`).join(' ')} = ${score}`;

/** Every way to take the letters from the rack, as a flag for each that says if it is a blank. */
function* blankChoices(letters: number[], rack: readonly number[]): Generator<boolean[]> {
  if (letters.length === 0) yield [];
  for (const tile of letters.length === 0 ? [] : [letters[0], BLANK]) {
    if (!rack.includes(tile)) continue;
    for (const rest of blankChoices(letters.slice(1), subtractTiles(rack, [tile]).left))
      yield [tile === BLANK, ...rest];
  }
}

function mirrorsItself({ rows, cols, start, letterMultipliers, wordMultipliers }: Setup['layout']) {
  const premium = (row: number, col: number) =>
    [letterMultipliers, wordMultipliers].map((all) => all[row * cols + col]).join();
  const indexes = [...Array(rows).keys()];
  if (rows !== cols || start % (cols + 1) !== 0) return false;
  return indexes.every((row) => indexes.every((col) => premium(row, col) === premium(col, row)));
}

export function bruteForcePlays(setup: Setup, board: Board, rack: readonly number[], words: number[][]): string[] {
  const { rows, cols } = setup.layout;
  const known = new Set(words.map(String));
  const { state } = startGame(setup, { board, racks: [rack], scores: [0], bag: [], toMove: 0 });
  const acrossOnly = isBoardEmpty(board) && mirrorsItself(setup.layout);
  const found = new Set<string>();
  const tileAt = ({ row, col }) => board[row * cols + col];
  const isReachable = (square: number) =>
    square === setup.layout.start || [-cols, -1, 1, cols].some((step) => (board[square + step] ?? EMPTY) !== EMPTY);
  for (const [down, across] of acrossOnly
    ? [[0, 1]]
    : [
        [0, 1],
        [1, 0],
      ]) {
    for (let square = 0; square < board.length; square++) {
      const [row, col] = [Math.floor(square / cols), square % cols];
      for (const word of words.filter(({ length }) => length <= (down ? rows - row : cols - col))) {
        const cells = word.map((letter, index) => ({
          row: row + index * down,
          col: col + index * across,
          letter,
        }));
        if (cells.some((cell) => tileAt(cell) !== EMPTY && letterOf(tileAt(cell)) !== cell.letter)) continue;
        const placed = cells.filter((cell) => tileAt(cell) === EMPTY);
        if (!placed.some((cell) => isReachable(cell.row * cols + cell.col))) continue;
        for (const blanks of blankChoices(
          placed.map(({ letter }) => letter),
          rack,
        )) {
          const request = { tiles: placed.map((cell, index) => ({ ...cell, blank: blanks[index] })) };
          try {
            const turn = judgePlay(state, 0, request, (tiles) => known.has(String(tiles.map(letterOf))));
            if (turn.type === 'play') found.add(playKey(turn.placements, turn.score));
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
            // Which tiles are blanks does not change whether the play is legal.
            break;
          }
        }
      }
    }
  }
  return [...found].sort();
}
