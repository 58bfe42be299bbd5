/**
 * The arithmetic of the search for the best play, in AssemblyScript. It bounds spans and subsets four at a time, and
 * leaves to its caller the look-ups in the word map, which lies in memory that all threads share.
 */
import { SHARED_END } from '../memory-layout';

if (SHARED_END > ASC_MEMORY_BASE) ERROR('memoryBase must lie beyond the shared arrays.');

export { listSpans, listOpening } from './span-bounds';
export { fillSpans, openProbeCount, probeCount } from './span-filler';
export { clearSpans, sortSpans, takenBound, takeSpan } from './span-queue';
export { indexSubsets } from './subset-lists';
export { setFloor } from './threshold';
