/** `bot --accept`: stays up, and plays whoever invites it. */
import type { ScrabbleClient } from '../../../client/client';
import { plural } from '../../../util/text';
import { resolveRemoteGame } from '../../remote/options';
import type { Defer } from '../../remote/teardown';
import { log } from '../log';
import type { BotOptions } from '../options';
import { withConnection } from '../with-connection';
import { isForBot } from './game-queue';
import { prepareMyTables } from './my-tables';

async function serve(client: ScrabbleClient, options: BotOptions, defer: Defer): Promise<void> {
  const { maxGames, idleSeconds } = options;
  const { handle } = await client.me();
  if (handle === null) throw new Error('--accept needs an account, since nobody can invite a guest.');
  const settings = { plays: isForBot, places: maxGames, idleMs: idleSeconds * 1000 };
  const tables = await prepareMyTables(client, options, settings, defer);
  await tables.follow(() => log(`Taking invitations to ${handle}, for up to ${plural(maxGames, 'game')} at once.`));
}

export async function acceptGames(options: BotOptions): Promise<void> {
  const { url, id } = resolveRemoteGame(options);
  if (url === undefined || id !== undefined) throw new Error("--accept needs the server's address in --url.");
  if (!options.token && (options.handle ?? options.code) === undefined) {
    throw new Error('--accept needs an account. Give --handle, --code or --token.');
  }
  await withConnection(url, options, ({ client }, defer) => serve(client, options, defer));
}
