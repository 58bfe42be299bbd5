/** The second half of a double tap lands on whatever the first has put there, so the page ignores it. */

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
  readonly control: Element | null;
  /** It is made to be pressed again and again, as a review's Next is. */
  readonly repeats: boolean;
}

const DOUBLE_TAP_MS = 500;
const FINGER_SLOP_PX = 32;
const MOUSE_SLOP_PX = 6;
const TYPED_FIELDS = '[type=text], [type=password]';

function controlAt({ x, y }: Pick<Tap, 'x' | 'y'>): Element | null {
  const element = document.elementFromPoint(x, y);
  return element?.closest('button, a, label, summary, [role=gridcell]') ?? element;
}

function isSecondTap(first: Tap, second: Tap, slopPx: number): boolean {
  if (second.at - first.at > DOUBLE_TAP_MS || Math.hypot(second.x - first.x, second.y - first.y) > slopPx) return false;
  const hasScreenChanged = controlAt(first) !== first.control;
  // Squares and tiles are so small that a quick tap on the next one is within a finger's slop.
  return hasScreenChanged || (second.control === first.control && !first.repeats);
}

export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let pressed: Tap | undefined;
  let isIgnored = false;
  const cancel = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onPress = ({ x, y, timeStamp: at, pointerType }: PointerEvent): void => {
    const control = controlAt({ x, y });
    pressed = { x, y, at, control, repeats: control?.hasAttribute('data-repeats') ?? false };
    isIgnored =
      last !== undefined && isSecondTap(last, pressed, pointerType === 'mouse' ? MOUSE_SLOP_PX : FINGER_SLOP_PX);
  };
  const onClick = (event: MouseEvent): void => {
    // A click from a script or a screen reader comes with no press.
    if (!pressed) return;
    if (isIgnored) cancel(event);
    // A third tap is as blind as the second.
    last = { ...(isIgnored && last ? last : pressed), at: event.timeStamp };
    pressed = undefined;
  };
  const onKey = (event: KeyboardEvent): void => {
    last = pressed = undefined;
    // A key that is held down would press each button that takes the focus.
    if (event.repeat && event.key === 'Enter') cancel(event);
  };
  addEventListener('pointerdown', onPress, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  // A new value in a field makes the next press a new request.
  addEventListener('input', ({ target }) => (target as Element).matches(TYPED_FIELDS) && (last = undefined), true);
}
