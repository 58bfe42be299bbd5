import { useMemo } from 'preact/hooks';

/** The same object for as long as its contents stay the same. */
export function useStable<Value>(value: Value): Value {
  const text = JSON.stringify([value]);
  return useMemo(() => (JSON.parse(text) as [Value | null])[0] ?? undefined, [text]) as Value;
}
