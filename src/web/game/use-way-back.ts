import { useLayoutEffect } from 'preact/hooks';
import { SIGNED_OUT } from '../../client/errors';
import type { LiveState } from '../../client/live-game';
import { tournamentLink } from '../route';
import { markAsRecent, readStored, writeStored } from '../storage';

/**
 * A redone pairing deletes its table, and whoever is there goes back to the tournament. The browser notes which that is,
 * since a phone may reload the page only after the table has gone.
 */
export function useWayBack(id: string, { game, failure }: LiveState): void {
  const key = `tournament-of.${id}`;
  const tournamentId = game?.tournament?.id;
  useLayoutEffect(() => {
    if (tournamentId === undefined) return;
    writeStored('localStorage', key, tournamentId);
    markAsRecent(key);
  }, [key, tournamentId]);
  useLayoutEffect(() => {
    if (failure === undefined || failure === SIGNED_OUT) return;
    const known = readStored<string | undefined>('localStorage', key, undefined);
    if (known !== undefined) location.replace(tournamentLink(known));
  }, [key, failure]);
}
