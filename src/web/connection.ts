/** The page's one client, and the player that this browser is. */
import { ScrabbleClient } from '../client/client';
import type { PendingKey } from '../client/keyed-sender';
import { writeStored, readStored } from './storage';

const TOKENS_KEPT = 5;
const UNAUTHORIZED = 401;

/** A token that the server does not know is set aside, not forgotten: its database may come back, and the games too. */
const refused = new Set<string>();
const keptTokens = (): string[] => readStored<string[]>('localStorage', 'tokens', []);

const keyring = {
  get token(): string | undefined {
    return keptTokens().find((token) => !refused.has(token));
  },
  set token(token: string) {
    writeStored('localStorage', 'tokens', [...new Set([token, ...keptTokens()])].slice(0, TOKENS_KEPT));
  },
};

/** A line of chat outlasts a reload, so the key with which it may have been sent must too. */
const pendingKeys = {
  get list(): readonly PendingKey[] {
    return readStored('sessionStorage', 'pending-keys', []);
  },
  set list(list: readonly PendingKey[]) {
    writeStored('sessionStorage', 'pending-keys', list);
  },
};

async function fetchAsKnownPlayer(request: Request): Promise<Response> {
  const sent = request.headers.get('Authorization')?.split(' ')[1];
  const response = await fetch(request.clone());
  if (response.status !== UNAUTHORIZED || sent === undefined) return response;
  refused.add(sent);
  if (keyring.token === undefined) request.headers.delete('Authorization');
  else request.headers.set('Authorization', `Bearer ${keyring.token}`);
  return fetchAsKnownPlayer(request);
}

const url = location.origin + location.pathname.replace(/[^/]*$/, '');

export const client = new ScrabbleClient({ url, keyring, pendingKeys, fetch: fetchAsKnownPlayer });

/** For a last short request, which the browser sends even though the page is closing. */
export const partingClient = new ScrabbleClient({
  url,
  keyring,
  // Its caller tries again, but only while the player is still away.
  retries: 0,
  fetch: (request): Promise<Response> => fetch(request, { keepalive: true }),
});
