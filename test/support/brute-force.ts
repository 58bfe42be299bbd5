/**
 * The oracle for the move generator. It tries every word of a plain list at every square, in both directions, with
 * every choice of blanks, and leaves legality and the score to the rules. It shares no code with the engine.
 */
import { EMPTY, isBoardEmpty, type Board, type Placement } from '../../src/core/board';
import { isOnBoard } from '../../src/core/layout';
import { BLANK, countTiles, letterOf, subtractTiles } from '../../src/core/tiles';
import { judgePlay } from '../../src/rules/moves/play';
import type { Setup } from '../../src/rules/setup';
import { startGame } from '../../src/rules/state/opening';
import { memoized } from '../../src/util/memo';
import { Refusal } from '../../src/util/refusal';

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

const maskOf = (tiles: readonly number[]) =>
  tiles.reduce((mask, tile) => (tile === EMPTY || tile === BLANK ? mask : mask | (1 << letterOf(tile))), 0);

const indexOf = memoized((words: number[][]) => ({
  known: new Set(words.map((word) => String.fromCharCode(...word))),
  masks: Int32Array.from(words, maskOf),
}));

/** The words that the rack and a line's tiles have enough of each letter for. It only saves time with a real list. */
function wordsWithin(words: number[][], rack: readonly number[], line: readonly number[]) {
  const supply = countTiles([...rack, ...line.filter((tile) => tile !== EMPTY).map(letterOf)]);
  const { masks } = indexOf(words);
  const lacking = ~(maskOf(rack) | maskOf(line));
  const within: number[][] = [];
  for (let index = 0; index < masks.length; index++) {
    let strangers = masks[index] & lacking;
    for (let blank = 0; blank < supply[BLANK]; blank++) strangers &= strangers - 1;
    if (strangers !== 0 || words[index].length > line.length) continue;
    const left = supply.slice();
    if (words[index].every((letter) => left[letter]-- > 0 || left[BLANK]-- > 0)) within.push(words[index]);
  }
  return within;
}

function linesOf({ layout }: Setup, board: Board) {
  const { rows, cols } = layout;
  const range = (length: number) => [...Array(length).keys()];
  const across = range(rows).map((row) => range(cols).map((col) => ({ row, col })));
  const down = range(cols).map((col) => range(rows).map((row) => ({ row, col })));
  return isBoardEmpty(board) && mirrorsItself(layout) ? across : [...across, ...down];
}

export function bruteForcePlays(setup: Setup, board: Board, rack: readonly number[], words: number[][]): string[] {
  const { cols, start } = setup.layout;
  const { known } = indexOf(words);
  const isWord = (tiles) => known.has(String.fromCharCode(...tiles.map(letterOf)));
  const { state } = startGame(setup, { board, racks: [rack], scores: [0], bag: [], toMove: 0 });
  const found = new Set<string>();
  const isReachable = ({ row, col }) =>
    row * cols + col === start ||
    [-cols, -1, 1, cols].some((step) => (board[row * cols + col + step] ?? EMPTY) !== EMPTY);

  /** Whether a letter suits the tiles that run from a cell, both ways along a step. Asking the rules is slower. */
  const crossCheck = ({ row, col }, [down, across]) => {
    const run = (step: number): number[] => {
      const cell = { row: row + step * down, col: col + step * across };
      const tile = isOnBoard(setup.layout, cell) ? board[cell.row * cols + cell.col] : EMPTY;
      return tile === EMPTY ? [] : [tile, ...run(step + Math.sign(step))];
    };
    const [before, after] = [run(-1).reverse(), run(1)];
    const fits = setup.tileSet.letters.map(
      (_, letter) => before.length + after.length === 0 || isWord([...before, letter, ...after]),
    );
    return (letter: number) => fits[letter];
  };

  const tryPlay = (placed) => {
    for (const blanks of blankChoices(
      placed.map(({ letter }) => letter),
      rack,
    )) {
      try {
        const turn = judgePlay(
          state,
          0,
          { tiles: placed.map((cell, index) => ({ ...cell, blank: blanks[index] })) },
          isWord,
        );
        if (turn.type === 'play') found.add(playKey(turn.placements, turn.score));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // Which tiles are blanks does not change whether the play is legal.
        return;
      }
    }
  };

  for (const cells of linesOf(setup, board).filter((line) => line.some(isReachable))) {
    const line = cells.map(({ row, col }) => board[row * cols + col]);
    const reachable = cells.map((cell, place) => line[place] === EMPTY && isReachable(cell));
    const crosses = cells.map((cell) => crossCheck(cell, cells.at(1)?.row === cells[0].row ? [1, 0] : [0, 1]));
    for (const word of wordsWithin(words, rack, line)) {
      for (let first = 0; first + word.length <= line.length; first++) {
        if (word.some((letter, index) => line[first + index] !== EMPTY && letterOf(line[first + index]) !== letter))
          continue;
        if (!word.some((_, index) => reachable[first + index])) continue;
        if ([first - 1, first + word.length].some((place) => (line[place] ?? EMPTY) !== EMPTY)) continue;
        if (!word.every((letter, index) => line[first + index] !== EMPTY || crosses[first + index](letter))) continue;
        tryPlay(
          word.flatMap((letter, index) => (line[first + index] === EMPTY ? [{ ...cells[first + index], letter }] : [])),
        );
      }
    }
  }
  return [...found].sort();
}
