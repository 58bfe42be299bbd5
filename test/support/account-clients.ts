import { ScrabbleClient } from '../../src/client/client';
import { PASSWORD } from './people';

let count = 0;

/** A typed client with a new account, whose handle is `stem` and a number. */
export async function clientWithAccount(url: string, stem = 'player') {
  const client = new ScrabbleClient({ url });
  const handle = `${stem}${++count}`;
  await client.createAccount({ handle, password: PASSWORD, device: 'First' });
  return Object.assign(client, {
    handle,
    async invite({ handle: invite }: { handle: string }, options = {}) {
      return (await client.createGame({ seats: [{ kind: 'human' }, { kind: 'open', invite }], ...options })).game.id;
    },
  });
}

export type Account = Awaited<ReturnType<typeof clientWithAccount>>;
