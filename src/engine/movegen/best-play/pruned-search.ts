import type { Lexicon } from '../../../lexicon/lexicon';
import { wordMapOf } from '../../../lexicon/word-map';
import type { Setup } from '../../../rules/setup';
import type { Kernel } from '../../kernel/kernel';
import type { MoveList } from '../move-list';
import type { PlayRecorder } from '../play-recorder';
import type { SearchRack } from '../rack';
import type { SearchBoard } from '../search-board';
import { isUsualRack } from '../usual-rack';
import { SpanWalker } from './span-walker';
import { firstSlotOf, lastSlotOf, NO_SPAN } from './spans';
import { createSubsetLookUp } from './subset-keys';
import { createWordProbes } from './word-probes';

const MAX_BLANKS_FOR_THE_MAP = 2;
/** A batch is pruned by the floor as it stood before. So the first are small, and later ones overlap more cache misses. */
const FIRST_BATCH = 48;
const LARGEST_BATCH = 256;
/** With two blanks, one probe becomes dozens. */
const BATCH_WITH_TWO_BLANKS = 4;

/**
 * Finds the best plays alone: it bounds every span, fills them from the highest bound down, and stops when none can win.
 * A play may be offered to the list twice.
 */
export function createPrunedSearch(
  kernel: Kernel,
  board: SearchBoard,
  rack: SearchRack,
  recorder: PlayRecorder,
  moves: MoveList,
): (lexicon: Lexicon, setup: Setup) => void {
  const { indexSubsets, setFloor, clearSpans, listSpans, listOpening, sortSpans, fillSpans } = kernel;
  const lookUpSubsets = createSubsetLookUp(kernel, rack);
  const probeWords = createWordProbes(kernel, board, recorder);
  const walker = new SpanWalker(board, recorder, moves);

  function queueSpans({ layout: { rows, cols } }: Setup): void {
    clearSpans();
    if (board.isEmpty) for (const start of board.openings) listOpening(start);
    else {
      listSpans(board.lines[0], rows, cols);
      listSpans(board.lines[rows], cols, rows);
    }
    sortSpans();
  }

  function walkSpans(): void {
    for (let span = kernel.takeSpan(); span !== NO_SPAN; span = kernel.takeSpan()) {
      walker.fill(firstSlotOf(span), lastSlotOf(span), kernel.takenBound());
      if (moves.checkForStop()) return;
      setFloor(moves.floor);
    }
  }

  return (lexicon, setup) => {
    const map = wordMapOf(lexicon);
    lookUpSubsets(map);
    indexSubsets(rack.whole, setup.rackSize, setup.rules.bingoBonus);
    setFloor(moves.floor);
    queueSpans(setup);
    if (recorder.blanks > MAX_BLANKS_FOR_THE_MAP) {
      walkSpans();
      return;
    }
    const mayTakeLong = !isUsualRack(rack.size, recorder.blanks);
    for (let batch = FIRST_BATCH; ; batch = Math.min(2 * batch, LARGEST_BATCH)) {
      const hasMore = fillSpans(recorder.blanks === 2 ? BATCH_WITH_TWO_BLANKS : batch);
      probeWords(map, lexicon.letters.length);
      if (!hasMore || (mayTakeLong && moves.checkForStop())) return;
      setFloor(moves.floor);
    }
  };
}
