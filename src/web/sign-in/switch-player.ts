/** Signing up, in and out. */
import type { SignInRequest } from '../../client/api';
import { ScrabbleClient } from '../../client/client';
import { isRefusal } from '../../client/errors';
import { client, forgetToken } from '../connection';
import { NOTIFICATIONS_KEY } from '../notifications/subscription';
import { ACCOUNT, goTo, HOME, leaveSignIn } from '../route';
import { dismissSignedOut, keepPlayer } from '../session';
import { clearStored } from '../storage';
import { deviceName } from './device-name';

/** All else that the browser keeps is the player's own, such as racks and join codes. */
const KEYS_OF_THE_DEVICE = ['tokens', 'theme', NOTIFICATIONS_KEY];

export async function signUp(handle: string, password: string): Promise<void> {
  keepPlayer((await client.createAccount({ handle, password, device: deviceName(navigator) })).player);
  leaveSignIn();
}

export async function signIn(credentials: SignInRequest): Promise<void> {
  const { token: old } = client.keyring;
  keepPlayer((await client.signIn({ ...credentials, device: deviceName(navigator) })).player);
  if (old !== undefined) {
    forgetToken(old);
    // Or it would stay in its player's list of devices, and their notifications would still come here.
    new ScrabbleClient({ url: client.url, keyring: { token: old } }).signOut().catch(() => undefined);
  }
  const devices = credentials.code === undefined ? [] : await client.devices().catch(() => []);
  leaveSignIn(devices.some(({ current, mayResetPassword }) => current && mayResetPassword) ? ACCOUNT : undefined);
}

/** Whether a sign-in would part this browser from a guest's games, cards or tournaments. */
export async function holdsGuestData(): Promise<boolean> {
  if (client.keyring.token === undefined) return false;
  try {
    if ((await client.me()).handle !== null) return false;
    const pages = await Promise.all([
      client.listGames({ limit: 1 }),
      client.listGames({ limit: 1, archived: true }),
      client.cards({ limit: 1 }),
      client.listTournaments({ limit: 1 }),
    ]);
    return pages.some(({ items }) => items.length > 0);
  } catch (error) {
    if (isRefusal(error, 'unauthorized')) return false;
    throw error;
  }
}

function leaveNoTrace(): void {
  clearStored(KEYS_OF_THE_DEVICE);
  dismissSignedOut();
  goTo(HOME);
}

export async function signOut(): Promise<void> {
  await client.signOut();
  leaveNoTrace();
}

export async function deletePlayer(password?: string): Promise<void> {
  await client.deleteMe(password);
  leaveNoTrace();
}
