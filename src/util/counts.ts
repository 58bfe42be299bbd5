/** Changes a key's count. One that comes to nothing is dropped, so the map holds only what is there now. */
export function adjustCount<Key>(counts: Map<Key, number>, key: Key, change: number): void {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
}
