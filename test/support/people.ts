import { SCRYPT_COST } from '../../src/app/accounts/passwords';
import { bodyOf, Client } from './api';

// A real hash takes a fifth of a second. This holds for the servers that a test runs in its own process.
Object.assign(SCRYPT_COST, { N: 16, p: 1 });

export const PASSWORD = 'a password for tests';

let accountCount = 0;

/** A new account on the caller's server. A guest becomes it. */
export async function signUp(caller: Client, handle = `player${++accountCount}`) {
  const { player, token } = bodyOf(await caller.post('/v1/accounts', { handle, password: PASSWORD }));
  return Object.assign(new Client(caller.url, token), { id: player.id as string, handle: player.handle as string });
}

export type Account = Awaited<ReturnType<typeof signUp>>;

export function invite(host: Client, { handle }: { handle: string }, options: object = {}) {
  return host.create({ seats: [{ kind: 'human' }, { kind: 'open', invite: handle }], ...options });
}

/** A table that has started, with the host to move. */
export async function tableOf(host: Client, guest: Account, options: object = {}) {
  const { id } = await invite(host, guest, options);
  const seats = [host.at(id), guest.at(id)];
  await seats[1].act('join');
  for (const seat of seats) await seat.act('ready');
  return seats;
}
