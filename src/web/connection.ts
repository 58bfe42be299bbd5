/** The page's one client, and the player that this browser is. */
import type { Problem } from '../client/api';
import { ScrabbleClient } from '../client/client';
import type { PendingKey } from '../client/keyed-sender';
import { Observable } from './observable';
import { writeStored, readStored } from './storage';

const TOKENS_KEPT = 5;
const UNAUTHORIZED = 401;

/** A token that the server does not know is set aside, not forgotten: its database may come back, and the games too. */
const refused = new Set<string>();
const keptTokens = (): string[] => readStored<string[]>('localStorage', 'tokens', []);
const usableToken = (): string | undefined => keptTokens().find((token) => !refused.has(token));

/** It changes when this tab or another signs in or out, makes a guest, or has its token refused. */
export const currentToken = new Observable(usableToken());
const noteToken = (): void => currentToken.set(usableToken());
addEventListener('storage', noteToken);

export const isRefused = (token: string): boolean => refused.has(token);

export function forgetToken(token: string | undefined): void {
  const others = keptTokens().filter((each) => each !== token);
  writeStored('localStorage', 'tokens', others);
  noteToken();
}

const keyring = {
  get token(): string | undefined {
    return usableToken();
  },
  set token(token: string | undefined) {
    if (token === undefined) forgetToken(usableToken());
    else writeStored('localStorage', 'tokens', [...new Set([token, ...keptTokens()])].slice(0, TOKENS_KEPT));
    noteToken();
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

/** A wrong password is a 401 too, and says nothing against the token. */
async function refusesToken(response: Response): Promise<boolean> {
  if (response.status !== UNAUTHORIZED) return false;
  const body: Promise<unknown> = response.clone().json();
  const problem = (await body.catch(() => undefined)) as Partial<Problem> | undefined;
  return problem?.code === 'unauthorized';
}

async function fetchAsKnownPlayer(request: Request): Promise<Response> {
  const sent = request.headers.get('Authorization')?.split(' ')[1];
  const response = await fetch(request.clone());
  if (sent === undefined || !(await refusesToken(response))) return response;
  refused.add(sent);
  noteToken();
  // What was to be changed or deleted for one player must not be for the next.
  if (!['GET', 'POST'].includes(request.method)) return response;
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
