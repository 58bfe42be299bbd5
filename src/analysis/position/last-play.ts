/** Takes the last play back, to ask what its player kept. */
import type { Catalog } from '../../catalog/catalog';
import { EMPTY, rackTilesOf, strideOf, withoutTiles, type Placement } from '../../core/board';
import { isOnBoard, squareAt } from '../../core/layout';
import { letterOf, type Tile } from '../../core/tiles';
import type { CgpPosition } from '../../formats/cgp/parse';
import { parseWordPlay, spellRun, type SpelledRun } from '../../formats/notation';
import { toRequestedPlay } from '../../rules/moves/placement';
import { judgePlay } from '../../rules/moves/play';
import { initialState } from '../../rules/state/state';
import { invalidField } from '../../util/refusal';
import { within } from '../named-moves';
import { writePosition } from './write';

export interface InferenceQuestion {
  readonly position: string;
  readonly move: SpelledRun;
}

/** The tiles of a play that is on the board. Its word has a dot for each tile that was there before. */
export function locateLastPlay({ setup, position: { board } }: CgpPosition, play: SpelledRun): Placement[] {
  const { layout, tileSet } = setup;
  const { at, word } = within('lastPlay', () => parseWordPlay(tileSet, play, { as: 'word' }));
  const squareOf = (index: number): number => squareAt(layout, at) + index * strideOf(layout, at.direction);
  const tileAt = (index: number): Tile => {
    const cell = at.direction === 'across' ? { ...at, col: at.col + index } : { ...at, row: at.row + index };
    return isOnBoard(layout, cell) ? board[squareOf(index)] : EMPTY;
  };
  const placements = word.flatMap((typed, index) => {
    const tile = tileAt(index);
    if (tile === EMPTY || (typed && typed.letter !== letterOf(tile)))
      throw invalidField('lastPlay', 'is not on the board at that square');
    return typed ? { square: squareOf(index), tile } : [];
  });
  if (tileAt(-1) !== EMPTY || tileAt(word.length) !== EMPTY)
    throw invalidField('lastPlay', 'must be the whole word, with a dot for each tile that was there before');
  return placements;
}

/** The position before those tiles went down, with only the rack of the seat that is now to move. */
export function inferenceQuestion(
  catalog: Catalog,
  now: CgpPosition,
  placements: readonly Placement[],
): InferenceQuestion {
  const { position } = now;
  // The play is on the board, so it stood even if it is a phony.
  const setup = { ...now.setup, rules: { ...now.setup.rules, invalidWord: 'challenge' as const } };
  const board = withoutTiles(position.board, placements);
  const state = initialState(setup);
  const seats = [{ ...state.seats[0], rack: rackTilesOf(placements) }];
  const request = toRequestedPlay(setup.layout, { placements });
  const play = within('lastPlay', () => judgePlay({ ...state, board, seats }, 0, request, () => true));
  if (play.type !== 'play' || placements.length > setup.rackSize)
    throw invalidField('lastPlay', 'has more tiles than a rack: put a dot for each that was there before');
  const scores = [position.scores[position.scores.length - 1] - play.score, ...position.scores.slice(0, -1)];
  const before = { ...position, board, scores, racks: [[], position.racks[0]], scorelessTurns: 0 };
  return { position: writePosition(catalog, { ...now, setup }, before), move: spellRun(setup, play.words[0]) };
}
