/**
 * Where each array that the kernel shares with the rest of the engine lies in its memory, in bytes. Both compilers read
 * this file, so it holds whole numbers only.
 */
import { MAX_RACK_SIZE } from '../../core/limits';

/** Arrays that lie a power of two apart compete for the same sets of the processor's cache. */
const STAGGER = 320;
const SMALL_ARRAY = 256;

export const MAX_SUBSETS = 1 << MAX_RACK_SIZE;
export const SUBSET_ARRAY = 4 * MAX_SUBSETS + STAGGER;

// The fields of a `SearchRack`.
export const RACK_WORTH = 0;
export const RACK_LAST_TILES = RACK_WORTH + 2 * SUBSET_ARRAY;
export const RACK_SIZES = RACK_LAST_TILES + SUBSET_ARRAY;
export const RACK_FACE_VALUES = RACK_SIZES + SUBSET_ARRAY;
export const RACK_STRIDES = RACK_FACE_VALUES + SUBSET_ARRAY;
export const RACK_END = RACK_STRIDES + SMALL_ARRAY;

/** A slot takes this many bits, and a span is `first | last << SLOT_BITS`. */
export const SLOT_BITS = 11;
export const SLOT_ARRAY = (4 << SLOT_BITS) + STAGGER;

// The fields of a `SearchBoard`.
export const LETTERS = RACK_END;
export const VALUES = LETTERS + SLOT_ARRAY;
export const ALLOWED = VALUES + SLOT_ARRAY;
export const CROSS_MULTIPLIERS = ALLOWED + SLOT_ARRAY;
export const CROSS_SCORES = CROSS_MULTIPLIERS + SLOT_ARRAY;
export const CROSS_SETS = CROSS_SCORES + SLOT_ARRAY;
export const LEAD_INS = CROSS_SETS + SLOT_ARRAY;
export const LEAD_OUTS = LEAD_INS + SLOT_ARRAY;
export const LETTER_MULTIPLIERS = LEAD_OUTS + SLOT_ARRAY;
export const WORD_MULTIPLIERS = LETTER_MULTIPLIERS + SLOT_ARRAY;
export const TILE_COUNT = WORD_MULTIPLIERS + SLOT_ARRAY;

// What the word map says: each letter's key, each subset's, and whether the subset may be a word.
export const LETTER_KEYS = TILE_COUNT + SMALL_ARRAY;
export const SUBSET_KEYS = LETTER_KEYS + SMALL_ARRAY;
export const MAY_BE_WORD = SUBSET_KEYS + SUBSET_ARRAY;
/** For each size, the letters with which any subset may make a word. */
export const COMPLETIONS_BY_SIZE = MAY_BE_WORD + SUBSET_ARRAY;

/** A probe asks which words have a key, for a span. There is room for a batch and all the subsets of one more span. */
export const PROBE_CAPACITY = 2048;
export const PROBE_ARRAY = 4 * PROBE_CAPACITY + STAGGER;
export const PROBE_KEYS = COMPLETIONS_BY_SIZE + SMALL_ARRAY;
export const PROBE_SPANS = PROBE_KEYS + PROBE_ARRAY;
/** The signature of the board's tiles in the span. */
export const PROBE_SIGNATURES = PROBE_SPANS + PROBE_ARRAY;

// Probes whose key lacks the letter of a blank, and the letters that it may be.
export const OPEN_KEYS = PROBE_SIGNATURES + PROBE_ARRAY;
export const OPEN_SPANS = OPEN_KEYS + PROBE_ARRAY;
export const OPEN_SIGNATURES = OPEN_SPANS + PROBE_ARRAY;
export const OPEN_CHOICES = OPEN_SIGNATURES + PROBE_ARRAY;
/** Marks the span of an open probe that lacks two letters. */
export const TWO_BLANKS = 1 << (2 * SLOT_BITS);

/** The kernel keeps its own arrays beyond this, from the `memoryBase` in its `asconfig.json`. */
export const SHARED_END = OPEN_CHOICES + PROBE_ARRAY;
