/** State that belongs to the whole page, and not to one component. */
import { useLayoutEffect, useState } from 'preact/hooks';

export class Observable<Value> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (value === this.current) return;
    this.current = value;
    for (const listener of [...this.listeners]) listener();
  }

  /** Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useObservable<Value>(source: Observable<Value>): Value {
  const [, setSeen] = useState(source.value);
  useLayoutEffect(() => {
    const follow = (): void => setSeen(source.value);
    follow();
    return source.subscribe(follow);
  }, [source]);
  return source.value;
}
