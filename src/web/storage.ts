/** What the browser keeps for the page. Where it refuses to, things last until the page is closed. */
import { useCallback, useState } from 'preact/hooks';

/** `localStorage` is for good, and `sessionStorage` for as long as the tab is open. */
type Place = 'localStorage' | 'sessionStorage';

const PREFIX = 'scrabble-server.';
const unsaved = new Map<string, unknown>();

export function readStored<Value>(place: Place, key: string, fallback: Value): Value {
  if (unsaved.has(key)) return unsaved.get(key) as Value;
  try {
    return (JSON.parse(window[place].getItem(PREFIX + key) ?? 'null') as Value | null) ?? fallback;
  } catch {
    return fallback;
  }
}

export function writeStored(place: Place, key: string, value: unknown): void {
  try {
    window[place].setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, value);
  }
}

/** State that outlasts a reload. The key must not change while the component lives. */
export function useStoredState<Value>(place: Place, key: string, fallback: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readStored(place, key, fallback));
  const set = useCallback(
    (next: Value): void => {
      writeStored(place, key, next);
      setValue(next);
    },
    [place, key],
  );
  return [value, set];
}
