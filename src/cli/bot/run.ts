import { isLevel } from '../../bots/levels';
import type { Game } from '../../client/api';
import { describeChanges } from '../../client/changes';
import { ScrabbleClient } from '../../client/client';
import { LiveGame } from '../../client/live-game';
import { persist } from '../../client/retry';
import { mySeats } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { plural, printable } from '../../util/text';
import { reportOnStderr } from '../catalog';
import { commandOf, type Contender } from '../outside/contender';
import { Forfeit } from '../outside/forfeit';
import { killAllGroups } from '../outside/process-group';
import { resolveRemoteGame, type RemoteOptions } from '../remote/options';
import { leaveRemoteGame, takeSeat } from '../remote/seat';
import { onShutdown } from '../signals';
import { lexiconFrom } from './bot-view';
import { levelChooser, outsideChooser, type Chooser } from './choosers';
import { BotPlayer } from './player';

export interface BotOptions extends RemoteOptions {
  readonly level: Contender;
  readonly timeMs: number;
  readonly name?: string;
}

function log(line: string): void {
  console.log(printable(line));
}

async function playAtTable(client: ScrabbleClient, id: string, chooser: Chooser, options: BotOptions): Promise<void> {
  const { level, timeMs, name, joinCode, token } = options;
  const live = new LiveGame(client, id);
  /** The table, for as long as there is a seat to give up or to come back to. */
  let held: Game | undefined;
  const leave = onShutdown(async () => {
    if (held) (await leaveRemoteGame(live, held, Boolean(token))).forEach(reportOnStderr);
    live.stop();
    // Last, since a program that ended in mid-turn would forfeit.
    killAllGroups();
  });
  try {
    // A command may hold secrets, so it is no part of a name.
    const fallback = `${isLevel(level) ? level : 'outside'} bot`;
    const game = (held = await takeSeat(client, id, { name, joinCode, bot: true }, fallback));
    log(`Seated as ${nameOf(game, mySeats(game)[0])}.`);
    // All that is slow comes before it says that it is ready, and so before its clock runs.
    const lexicon = lexiconFrom(await persist(() => client.wordList(game.lexicon, game.lexiconRevision)), game);
    chooser.prepare(lexicon);
    log(`Learned ${plural(lexicon.wordCount, 'word')} of ${game.lexicon}.`);
    live.start().subscribe((before, after) => describeChanges(before, after).forEach(log));
    await new BotPlayer(live, { chooser, lexicon, timeMs }, reportOnStderr).playToTheEnd();
  } catch (error) {
    if (error instanceof Forfeit) held = undefined;
    throw error;
  } finally {
    await chooser.close?.();
    await leave();
  }
}

export async function runBot(options: BotOptions): Promise<void> {
  const { level, timeMs, token } = options;
  const { url, id } = resolveRemoteGame(options);
  if (url === undefined || id === undefined) throw new Error('A bot needs --url and --game.');
  // A game must not be abandoned because nobody reads its log.
  process.stdout.on('error', () => undefined);
  const client = new ScrabbleClient({ url, keyring: { token } });
  const chooser = isLevel(level) ? levelChooser(level) : await outsideChooser(client, id, commandOf(level), timeMs);
  await playAtTable(client, id, chooser, options);
}
