import type { Slot } from '../slots';

/** A span is the slots that one whole main word would cover: `first | last << SPAN_SHIFT`. */
export type Span = number;

export const SPAN_SHIFT = 11;
export const NO_SPAN = 0;

export function firstSlotOf(span: Span): Slot {
  return span & ((1 << SPAN_SHIFT) - 1);
}

const POINTS_IN_A_BAND = 2;
const BANDS = 128;
/** More than the largest board has. */
const CAPACITY = 1 << 14;

/** Gives spans back by their bounds, highest first. They are only sorted into bands, which takes no comparisons. */
export class SpanQueue {
  /** The bound of the span that was last taken. */
  bound = -Infinity;

  private readonly spans = new Int32Array(CAPACITY);
  private readonly bounds = new Float64Array(CAPACITY);
  /** Each band is a linked list of entries, which count from 1. */
  private readonly heads = new Int32Array(BANDS);
  private readonly links = new Int32Array(CAPACITY);
  private size = 0;
  private band = 0;

  clear(): void {
    this.heads.fill(0);
    this.size = 0;
    this.band = BANDS - 1;
  }

  add(span: Span, bound: number): void {
    const entry = ++this.size;
    const band = bound >= BANDS * POINTS_IN_A_BAND ? BANDS - 1 : bound > 0 ? (bound / POINTS_IN_A_BAND) | 0 : 0;
    this.spans[entry] = span;
    this.bounds[entry] = bound;
    this.links[entry] = this.heads[band];
    this.heads[band] = entry;
  }

  /** The next span whose bound is above `floor`, or `NO_SPAN`. */
  take(floor: number): Span {
    const { heads, links, bounds } = this;
    for (;;) {
      const entry = heads[this.band];
      if (entry === 0) {
        if (this.band === 0 || this.band * POINTS_IN_A_BAND <= floor) return NO_SPAN;
        this.band -= 1;
        continue;
      }
      heads[this.band] = links[entry];
      if (bounds[entry] <= floor) continue;
      this.bound = bounds[entry];
      return this.spans[entry];
    }
  }
}
