/** What the browser keeps for the page. Where it refuses to, things last until the page is closed. */
import { useCallback, useLayoutEffect, useState } from 'preact/hooks';

/** `localStorage` is for good, and `sessionStorage` for as long as the tab is open. */
type Place = 'localStorage' | 'sessionStorage';

type StoredState<Value> = [Value, (value: Value) => void];

const PREFIX = 'scrabble-server.';
/** Of the things that are kept for each game, so that they cannot fill the storage. */
const RECENT_KEYS_KEPT = 500;
const unsaved = new Map<string, unknown>();
/** Each event is named for a key, and tells the components that show it of its new value. */
const changes = new EventTarget();

export function readStored<Value>(place: Place, key: string, fallback: Value): Value {
  if (unsaved.has(key)) return (unsaved.get(key) as Value | undefined) ?? fallback;
  try {
    return (JSON.parse(window[place].getItem(PREFIX + key) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

/** Undefined removes the key. */
export function writeStored(place: Place, key: string, value: unknown): void {
  try {
    if (value === undefined) window[place].removeItem(PREFIX + key);
    else window[place].setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** Removes all that is kept for good, but for these keys. */
export function clearStored(spared: readonly string[]): void {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // The browser has kept nothing.
  }
  for (const key of keys) if (!spared.includes(key)) writeStored('localStorage', key, undefined);
}

/** State that outlasts a reload. The key must not change while the component lives. */
export function useStoredState<Value>(place: Place, key: string, fallback: Value): StoredState<Value> {
  const [value, setValue] = useState(() => readStored(place, key, fallback));
  useLayoutEffect(() => {
    const follow = (event: Event): void => setValue((event as CustomEvent<[Value]>).detail[0]);
    changes.addEventListener(key, follow);
    return (): void => changes.removeEventListener(key, follow);
  }, [key]);
  const set = useCallback(
    (next: Value): void => {
      writeStored(place, key, next);
      // In a list, since a bare undefined would arrive as null.
      changes.dispatchEvent(new CustomEvent(key, { detail: [next] }));
    },
    [place, key],
  );
  return [value, set];
}

/** Lets the key be pushed out once hundreds of newer ones have come. */
export function markAsRecent(key: string): void {
  const keys = [...new Set([key, ...readStored<string[]>('localStorage', 'recent', [])])];
  for (const oldest of keys.splice(RECENT_KEYS_KEPT)) writeStored('localStorage', oldest, undefined);
  writeStored('localStorage', 'recent', keys);
}

/** State of one game that outlasts the browser, until hundreds of newer games have pushed it out. */
export function useGameState<Value>(gameId: string, name: string, fallback: Value): StoredState<Value> {
  const key = `${name}.${gameId}`;
  useLayoutEffect(() => markAsRecent(key), [key]);
  return useStoredState('localStorage', key, fallback);
}
