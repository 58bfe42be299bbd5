import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface ShortListProps<Item> {
  readonly items: readonly Item[];
  /** How many show at first. */
  readonly few: number;
  readonly show: (item: Item, index: number) => ComponentChildren;
}

/** The first few items, and the rest on request. The button stays, so that the focus is not lost. */
export function ShortList<Item>({ items, few, show }: ShortListProps<Item>): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {(isOpen ? items : items.slice(0, few)).map(show)}
      {items.length > few && (
        <button type="button" class="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? 'Show fewer' : `Show all ${items.length}`}
        </button>
      )}
    </>
  );
}
