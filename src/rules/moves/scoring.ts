import { EMPTY, strideOf, type Board, type Direction, type Placement, type Run } from '../../core/board';
import { tileValue } from '../../core/tiles';
import type { Setup } from '../setup';
import type { ScoredPlay, ScoredWord } from '../state/events';
import { variantOf } from '../variants';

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

export function scorePlay(setup: Setup, before: Board, play: Play): ScoredPlay {
  const variant = variantOf(setup);
  const { placements } = play;
  const words = variant.wordsFormed(setup.layout, before, play).map((word) => scoreWord(setup, before, word));
  const bingo = variant.hasBingos && placements.length === setup.rackSize;
  const score = words.reduce((sum, word) => sum + word.score, bingo ? setup.rules.bingoBonus : 0);
  return { placements, words, score, bingo };
}
