/** Who this browser's token belongs to. The answer is kept, so that a page opens knowing it. */
import type { Player } from '../client/api';
import { persist } from '../client/retry';
import { client, currentToken, isRefused } from './connection';
import { Observable, useObservable } from './observable';
import { readStored, writeStored } from './storage';

export interface Session {
  readonly hasToken: boolean;
  /** Undefined with no token, and until the server has said whose it is. */
  readonly player?: Player;
  /** The player that this browser was until the server refused its token. */
  readonly lost?: Player;
}

interface Known {
  readonly token: string;
  readonly player: Player;
}

const readKnown = (): Known | undefined => readStored<Known | undefined>('localStorage', 'player', undefined);

function readSession(): Session {
  const { token } = client.keyring;
  const known = readKnown();
  return {
    hasToken: token !== undefined,
    player: known?.token === token ? known?.player : undefined,
    lost: readStored<Player | undefined>('localStorage', 'signed-out', undefined),
  };
}

const session = new Observable(readSession());

function publish(): void {
  const next = readSession();
  if (JSON.stringify(next) !== JSON.stringify(session.value)) session.set(next);
}

/** Notes what the server has just said of the current token's player. */
export function keepPlayer(player: Player): void {
  const { token } = client.keyring;
  if (token !== undefined) writeStored('localStorage', 'player', { token, player } satisfies Known);
  if (player.handle !== null || player.id === session.value.lost?.id) dismissSignedOut();
  publish();
}

export function dismissSignedOut(): void {
  writeStored('localStorage', 'signed-out', undefined);
  publish();
}

async function identify(): Promise<void> {
  const { token } = client.keyring;
  if (token === undefined) return;
  const asked = readKnown();
  // A refusal of the token comes back here as a change of token.
  const player = await persist(() => client.me()).catch(() => undefined);
  // A sign-up or a new name may have overtaken the answer.
  const isOvertaken = readKnown()?.token === token && JSON.stringify(readKnown()) !== JSON.stringify(asked);
  if (player && token === client.keyring.token && !isOvertaken) keepPlayer(player);
}

function followToken(): void {
  const known = readKnown();
  if (known && isRefused(known.token)) {
    writeStored('localStorage', 'signed-out', known.player);
    writeStored('localStorage', 'player', undefined);
  }
  publish();
  void identify();
}

export function keepSession(): void {
  currentToken.subscribe(followToken);
  addEventListener('storage', () => {
    const before = session.value;
    publish();
    // Another tab has had the token refused, which this one has yet to find out.
    if (before.player && !session.value.player) void identify();
  });
  followToken();
}

export function useSession(): Session {
  return useObservable(session);
}

/** The player, if they have an account. */
export function useAccount(): (Player & { handle: string }) | undefined {
  const { player } = useSession();
  return player?.handle == null ? undefined : { ...player, handle: player.handle };
}
