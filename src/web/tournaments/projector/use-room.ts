import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Size } from './fit';

/** As in `entrant.css`. A smaller screen is in someone's hand, and scrolls. */
const LARGE_SCREEN = '(min-width: 760px) and (min-height: 500px)';

/** The size of an element that the screen's layout fixes, or undefined on a small screen. */
export function useRoom(element: RefObject<Element | null>): Size | undefined {
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return undefined;
    const measure = (): void =>
      setSize(matchMedia(LARGE_SCREEN).matches ? { width: box.clientWidth, height: box.clientHeight } : undefined);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return (): void => observer.disconnect();
  }, [element]);
  return size;
}
