/** `bot --game`: plays one table to the end. */
import { isLevel } from '../../bots/levels';
import type { Game } from '../../client/api';
import { describeChanges } from '../../client/changes';
import { LiveGame } from '../../client/live-game';
import { persist } from '../../client/retry';
import { mySeats } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { plural } from '../../util/text';
import { reportOnStderr } from '../catalog';
import { commandOf } from '../outside/contender';
import { Forfeit } from '../outside/forfeit';
import type { Connection } from '../remote/connection';
import { resolveRemoteGame } from '../remote/options';
import { leaveRemoteGame, takeSeat } from '../remote/seat';
import type { Defer } from '../remote/teardown';
import { lexiconFrom } from './bot-view';
import { levelChooser, outsideChooser } from './choosers';
import { log } from './log';
import { fallbackNameOf, type BotOptions } from './options';
import { BotPlayer } from './player';
import { withConnection } from './with-connection';

async function playAtTable(connection: Connection, id: string, options: BotOptions, defer: Defer): Promise<void> {
  const { client } = connection;
  const { level, timeMs, name, joinCode } = options;
  const chooser = isLevel(level)
    ? levelChooser(level)
    : outsideChooser(client, await client.game(id), commandOf(level), timeMs);
  const live = new LiveGame(client, id);
  /** The table, for as long as there is a seat to give up or to come back to. */
  let held: Game | undefined;
  defer(async () => {
    if (held) (await leaveRemoteGame(live, held, connection)).forEach(reportOnStderr);
    live.stop();
  });
  try {
    const game = (held = await takeSeat(client, id, { name, joinCode, bot: true }, fallbackNameOf(options)));
    log(`Seated as ${nameOf(game, mySeats(game)[0])}.`);
    // All that is slow comes before it says that it is ready, and so before its clock runs.
    const lexicon = lexiconFrom(await persist(() => client.wordList(game.lexicon, game.lexiconRevision)), game);
    chooser.prepare?.(lexicon);
    log(`Learned ${plural(lexicon.wordCount, 'word')} of ${game.lexicon}.`);
    live.start().subscribe((before, after) => describeChanges(before, after).forEach(log));
    await new BotPlayer(live, { chooser, lexicon, timeMs }, reportOnStderr).play();
  } catch (error) {
    if (error instanceof Forfeit) held = undefined;
    throw error;
  } finally {
    await chooser.close?.();
  }
}

export async function runBot(options: BotOptions): Promise<void> {
  const { url, id } = resolveRemoteGame(options);
  if (url === undefined || id === undefined)
    throw new Error('A bot needs --url, and one of --game, --tournament and --accept.');
  await withConnection(url, options, (connection, defer) => playAtTable(connection, id, options, defer));
}
