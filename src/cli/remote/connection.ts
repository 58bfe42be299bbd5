/** A client for a running server, as the player that the options name. */
import { hostname } from 'node:os';
import { ScrabbleClient } from '../../client/client';
import { isRefusal } from '../../client/errors';
import { shortened } from '../../util/text';
import { reportOnStderr } from '../catalog';
import type { RemoteOptions } from './options';
import { askForPassword, takePasswordVariable } from './password';
import { atShutdown, type Defer } from './teardown';

export interface Connection {
  readonly client: ScrabbleClient;
  /** How to be this player again, in words that go on from `--game ID`. */
  readonly comeBack: () => string;
}

const DEVICE_LENGTH = 40;

/** The keyring keeps the dead token. With none, a request that is still under way would make a new guest. */
async function signOut(client: ScrabbleClient): Promise<void> {
  const revoked = client.revokeDevice('current').catch((error: unknown) => {
    if (!isRefusal(error, 'unauthorized')) throw error;
  });
  if (!(await atShutdown(revoked))) reportOnStderr('It could not sign out, so the account still lists this device.');
}

/** A password's device is signed out at the end. A code works only once, so its device stays, and the user gets the token. */
export async function connect(url: string, options: RemoteOptions, program: string, defer: Defer): Promise<Connection> {
  const { handle, code, token } = options;
  const password = takePasswordVariable();
  const client = new ScrabbleClient({ url, keyring: { token } });
  const device = shortened(`${program} on ${hostname()}`, DEVICE_LENGTH);
  if (handle !== undefined) {
    const { player } = await client.signIn({ handle, password: password ?? (await askForPassword(handle)), device });
    defer(() => signOut(client));
    return { client, comeBack: () => ` --handle ${player.handle ?? handle}` };
  }
  if (code !== undefined) {
    const { player, token: kept } = await client.signIn({ code, device });
    reportOnStderr(
      `Signed in as ${player.handle ?? player.name}. A code works once, so next time set SCRABBLE_TOKEN=${kept}`,
    );
  }
  // A token that the user gave is not printed: it may have been kept out of the logs on purpose.
  const isKnown = code !== undefined || Boolean(token);
  return { client, comeBack: () => (isKnown ? ', with the same token' : ` --token ${client.keyring.token ?? ''}`) };
}
