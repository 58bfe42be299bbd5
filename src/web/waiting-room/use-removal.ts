/** A seat that is lost looks the same however it went, so the browser notes when its player gives one up, in any tab. */
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import { isSeated } from '../../client/seats';
import { readStored, writeStored } from '../storage';

const keyFor = (id: string): string => `left-at.${id}`;

/** The note comes first, since the stream may tell of the empty seat before the answer does. */
export function noteLeaving(id: string): void {
  writeStored('localStorage', keyFor(id), Date.now());
}

/** Whether the table's owner has taken the player's seat away while this screen was open. */
export function useRemoval(game: Game): boolean {
  const hasSeat = isSeated(game);
  const [satAt, setSatAt] = useState<number>();
  useLayoutEffect(() => {
    if (hasSeat) setSatAt(Date.now());
  }, [hasSeat]);
  return !hasSeat && !game.owned && satAt !== undefined && readStored('localStorage', keyFor(game.id), 0) < satAt;
}
