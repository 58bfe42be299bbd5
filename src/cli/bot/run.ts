import type { Level } from '../../bots/levels';
import { describeChanges } from '../../client/changes';
import { ScrabbleClient } from '../../client/client';
import { LiveGame } from '../../client/live-game';
import { persist } from '../../client/retry';
import { mySeats } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { wordMapOf } from '../../lexicon/word-map';
import { plural, printable } from '../../util/text';
import { reportOnStderr } from '../catalog';
import { resolveRemoteGame, type RemoteOptions } from '../remote/options';
import { leaveRemoteGame, takeSeat } from '../remote/seat';
import { onShutdown } from '../signals';
import { lexiconFrom } from './bot-view';
import { BotPlayer } from './player';

export interface BotOptions extends RemoteOptions {
  readonly level: Level;
  readonly timeMs: number;
  readonly name?: string;
}

function log(line: string): void {
  console.log(printable(line));
}

export async function runBot(options: BotOptions): Promise<void> {
  const { level, timeMs, name, joinCode, token } = options;
  const { url, id } = resolveRemoteGame(options);
  if (url === undefined || id === undefined) throw new Error('A bot needs --url and --game.');
  // A game must not be abandoned because nobody reads its log.
  process.stdout.on('error', () => undefined);
  const client = new ScrabbleClient({ url, keyring: { token } });
  const game = await takeSeat(client, id, { name, joinCode, bot: true }, `${level} bot`);
  const live = new LiveGame(client, id);
  const leave = onShutdown(async () => (await leaveRemoteGame(live, game, Boolean(token))).forEach(reportOnStderr));
  log(`Seated as ${nameOf(game, mySeats(game)[0])}.`);
  try {
    // All that is slow comes before it says that it is ready, and so before its clock runs.
    const lexicon = lexiconFrom(await persist(() => client.wordList(game.lexicon, game.lexiconRevision)), game);
    wordMapOf(lexicon);
    log(`Learned ${plural(lexicon.wordCount, 'word')} of ${game.lexicon}.`);
    live.start().subscribe((before, after) => describeChanges(before, after).forEach(log));
    await new BotPlayer(live, { level, lexicon, timeMs }, reportOnStderr).playToTheEnd();
  } finally {
    await leave();
  }
}
