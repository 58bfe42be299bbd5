/** Dragging by pointer events, which a mouse, a finger and a pen all send. */
import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { DropTarget } from './gestures';

export interface Drag {
  /** The tile in the air, and what it is over. */
  readonly id?: number;
  readonly over?: DropTarget;
  /** For the picture of the tile, which follows the pointer without a render. */
  readonly ghost: RefObject<HTMLDivElement | null>;
  readonly pickUp: (event: PointerEvent, id: number) => void;
  /** The click that ends a drag is no tap. */
  readonly hasJustDropped: () => boolean;
}

/** A finger moves about this much in a tap. */
const TAP_SLOP_PX = 7;
const CLICK_LAG_MS = 50;

function targetAt({ clientX, clientY }: PointerEvent): DropTarget {
  const element = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-row], [data-slot]');
  const { row, col, slot } = element?.dataset ?? {};
  if (row !== undefined) return { square: { row: Number(row), col: Number(col) } };
  return slot === undefined ? {} : { slot: Number(slot) };
}

const isSameTarget = (a: DropTarget | undefined, b: DropTarget): boolean => JSON.stringify(a) === JSON.stringify(b);

export function useDrag(onDrop: (id: number, target: DropTarget) => void): Drag {
  const [flight, setFlight] = useState<{ id: number; over: DropTarget }>();
  const ghost = useRef<HTMLDivElement>(null);
  const listening = useRef<AbortController | undefined>(undefined);
  const droppedAt = useRef(-Infinity);
  // The game may change while a tile is in the air.
  const latestDrop = useRef(onDrop);
  latestDrop.current = onDrop;
  useEffect(() => (): void => listening.current?.abort(), []);

  const pickUp = (start: PointerEvent, id: number): void => {
    if (start.button !== 0 || !start.isPrimary) return;
    listening.current?.abort();
    const { signal } = (listening.current = new AbortController());
    const origin = targetAt(start);
    let isFlying = false;
    const move = (event: PointerEvent): void => {
      isFlying ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > TAP_SLOP_PX;
      if (!isFlying || !ghost.current) return;
      ghost.current.dataset.pointer = event.pointerType;
      ghost.current.style.translate = `${event.clientX}px ${event.clientY}px`;
      const over = targetAt(event);
      setFlight((before) => (isSameTarget(before?.over, over) ? before : { id, over }));
    };
    const end = (event: PointerEvent): void => {
      listening.current?.abort();
      setFlight(undefined);
      if (!isFlying || event.type === 'pointercancel' || isSameTarget(origin, targetAt(event))) return;
      droppedAt.current = performance.now();
      latestDrop.current(id, targetAt(event));
    };
    const handlers = { pointermove: move, pointerup: end, pointercancel: end };
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
      addEventListener(type, (event) => event.pointerId === start.pointerId && handlers[type](event), { signal });
    }
  };

  return { ...flight, ghost, pickUp, hasJustDropped: () => performance.now() - droppedAt.current < CLICK_LAG_MS };
}
