import {
  crossing,
  EMPTY,
  runThrough,
  strideOf,
  touchesTile,
  withTiles,
  type Board,
  type Direction,
  type Placement,
  type Run,
} from '../../core/board';
import { tileValue } from '../../core/tiles';
import type { Setup } from '../setup';
import type { ScoredPlay, ScoredWord } from '../state/events';
import { isStrip } from '../variants/strip';

/** Tiles on empty squares of one line, in board order. `direction` is that of the main word. */
export interface Play {
  readonly placements: readonly Placement[];
  readonly direction: Direction;
}

function scoreWord({ layout, tileSet }: Setup, before: Board, word: Run): ScoredWord {
  const stride = strideOf(layout, word.direction);
  let sum = 0;
  let multiplier = 1;
  word.tiles.forEach((tile, index) => {
    const square = word.square + index * stride;
    const isNew = before[square] === EMPTY;
    sum += tileValue(tileSet, tile) * (isNew ? layout.letterMultipliers[square] : 1);
    if (isNew) multiplier *= layout.wordMultipliers[square];
  });
  return { square: word.square, direction: word.direction, tiles: word.tiles, score: sum * multiplier };
}

export function scorePlay(setup: Setup, before: Board, { placements, direction }: Play): ScoredPlay {
  if (isStrip(setup)) {
    const word = scoreWord(setup, before, {
      square: placements[0].square,
      direction,
      tiles: placements.map(({ tile }) => tile),
    });
    return { placements, words: [word], score: word.score, bingo: false };
  }
  const after = withTiles(before, placements);
  const wordAt = (square: number, along: Direction): ScoredWord =>
    scoreWord(setup, before, runThrough(setup.layout, after, square, along));
  const words = [wordAt(placements[0].square, direction)];
  for (const { square } of placements) {
    if (touchesTile(setup.layout, before, square, crossing(direction))) words.push(wordAt(square, crossing(direction)));
  }
  const bingo = placements.length === setup.rackSize;
  const score = words.reduce((sum, word) => sum + word.score, bingo ? setup.rules.bingoBonus : 0);
  return { placements, words, score, bingo };
}
