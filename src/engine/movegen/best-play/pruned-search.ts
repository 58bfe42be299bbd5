import type { Lexicon } from '../../../lexicon/lexicon';
import { wordMapOf } from '../../../lexicon/word-map';
import type { MoveList } from '../move-list';
import type { PlayRecorder } from '../play-recorder';
import type { SearchRack } from '../rack';
import type { SearchBoard } from '../search-board';
import { isUsualRack } from '../usual-rack';
import { createSpanLister } from './span-bounds';
import { createSpanFiller } from './span-filler';
import { firstSlotOf, NO_SPAN, SPAN_SHIFT, SpanQueue } from './span-queue';
import { SpanWalker } from './span-walker';
import { SubsetIndex } from './subset-index';
import { createWordProbes } from './word-probes';

const MAX_BLANKS_FOR_THE_MAP = 2;
const SPANS_BETWEEN_CHECKS = 16;

/**
 * Finds the best play alone: it bounds every span, fills them from the highest bound down, and stops when none can win.
 * The list must keep one move only, since a play may be offered to it twice.
 */
export function createPrunedSearch(
  board: SearchBoard,
  rack: SearchRack,
  recorder: PlayRecorder,
  moves: MoveList,
): (lexicon: Lexicon) => void {
  const index = new SubsetIndex();
  const queue = new SpanQueue();
  const probes = createWordProbes(board, recorder);
  const listSpans = createSpanLister(board, recorder, index, queue);
  const fillFromMap = createSpanFiller(board, rack, index, recorder, probes);
  const walker = new SpanWalker(board, recorder, moves);

  return (lexicon) => {
    const map = wordMapOf(lexicon);
    probes.use(map, lexicon.letters.length);
    index.build(rack, map);
    queue.clear();
    listSpans(rack.size, moves.floor);
    const usesMap = recorder.blanks <= MAX_BLANKS_FOR_THE_MAP;
    const mayTakeLong = !isUsualRack(rack.size, recorder.blanks);
    let filled = 0;
    for (let span = queue.take(moves.floor); span !== NO_SPAN; span = queue.take(moves.floor)) {
      if (usesMap) fillFromMap(span, queue.bound, moves.floor);
      else walker.fill(firstSlotOf(span), span >> SPAN_SHIFT, queue.bound);
      if (mayTakeLong && ++filled % SPANS_BETWEEN_CHECKS === 0) moves.checkForStop();
    }
    probes.finish();
  };
}
