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
import { killAllGroups } from '../outside/process-group';
import { connect, type Connection } from '../remote/connection';
import { resolveRemoteGame } from '../remote/options';
import { leaveRemoteGame, takeSeat } from '../remote/seat';
import { withTeardown, type Defer } from '../remote/teardown';
import { lexiconFrom } from './bot-view';
import { levelChooser, outsideChooser } from './choosers';
import { log, outliveLogReaders } from './log';
import type { BotOptions } from './options';
import { BotPlayer } from './player';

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
    // A command may hold secrets, so it is no part of a name.
    const fallback = `${isLevel(level) ? level : 'outside'} bot`;
    const game = (held = await takeSeat(client, id, { name, joinCode, bot: true }, fallback));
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
  if (url === undefined || id === undefined) throw new Error('A bot needs --url and --game, or --url and --accept.');
  outliveLogReaders();
  await withTeardown(async (defer) => {
    // It runs last, since a program that ended in mid-turn would forfeit.
    defer(killAllGroups);
    await playAtTable(await connect(url, options, 'Bot', defer), id, options, defer);
  });
}
