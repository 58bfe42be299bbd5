import * as layout from '../../kernel/memory-layout';
import type { Slot } from '../slots';

const { SLOT_BITS } = layout;

/** The slots that one whole main word would cover. */
export type Span = number;

export const NO_SPAN = 0;

export function firstSlotOf(span: Span): Slot {
  return span & ((1 << SLOT_BITS) - 1);
}

export function lastSlotOf(span: Span): Slot {
  return (span >> SLOT_BITS) & ((1 << SLOT_BITS) - 1);
}
