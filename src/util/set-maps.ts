/** Maps of sets. An empty set is dropped, so the map holds only what is there now. */

export function addTo<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.set(key, (sets.get(key) ?? new Set<Value>()).add(value));
}

export function removeFrom<Key, Value>(sets: Map<Key, Set<Value>>, key: Key, value: Value): void {
  sets.get(key)?.delete(value);
  if (sets.get(key)?.size === 0) sets.delete(key);
}
