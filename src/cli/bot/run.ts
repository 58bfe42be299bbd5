import type { Level } from '../../bots/levels';
import type { Game } from '../../client/api';
import { ScrabbleClient } from '../../client/client';
import { LiveGame } from '../../client/live-game';
import { newsBetween } from '../../client/news';
import { persist } from '../../client/retry';
import { mySeats } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { plural, printable } from '../../core/text';
import { wordMapOf } from '../../lexicon/word-map';
import { reportOnStderr } from '../catalog';
import { takeSeat, wayBack } from '../remote-seat';
import { BotPlayer } from './player';
import { lexiconFrom } from './situation';

export interface BotOptions {
  readonly url: string;
  readonly game: string;
  readonly level: Level;
  readonly timeMs: number;
  readonly name?: string;
  readonly joinCode?: string;
  readonly token?: string;
}

const SIGNAL_EXIT_CODES = { SIGINT: 130, SIGTERM: 143 };

function log(line: string): void {
  console.log(printable(line));
}

function narrate(live: LiveGame): void {
  let told = live.state;
  live.subscribe(() => {
    newsBetween(told, live.state).forEach(log);
    told = live.state;
  });
}

/** A table that waits must not wait for a bot that has gone. Once play has begun, the seat is kept for its return. */
async function standUp(live: LiveGame, joined: Game, hadToken: boolean): Promise<void> {
  const { game = joined, failure } = live.state;
  live.stop();
  if (failure !== undefined || game.status === 'finished' || mySeats(game).length === 0) return;
  const left = game.status === 'waiting' && (await live.client.leave(live.id).catch(() => undefined));
  reportOnStderr(left ? 'It has left the table.' : wayBack(live, hadToken));
}

export async function runBot(options: BotOptions): Promise<void> {
  const { url, game: id, level, timeMs, name, joinCode, token } = options;
  // A game must not be abandoned because nobody reads its log.
  process.stdout.on('error', () => undefined);
  const client = new ScrabbleClient({ url, keyring: { token } });
  const game = await takeSeat(client, id, { name, joinCode, bot: true }, `${level} bot`);
  const live = new LiveGame(client, id);
  const leave = (): Promise<void> => standUp(live, game, Boolean(token));
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    process.once(signal, () => void leave().finally(() => process.exit(code)));
  }
  log(`Seated as ${nameOf(game, mySeats(game)[0])}.`);
  try {
    // All that is slow comes before it says that it is ready, and so before its clock runs.
    const lexicon = lexiconFrom(await persist(() => client.wordList(game.lexicon, game.lexiconRevision)), game);
    wordMapOf(lexicon);
    log(`Learned ${plural(lexicon.wordCount, 'word')} of ${game.lexicon}.`);
    narrate(live.start());
    await new BotPlayer(live, { level, lexicon, timeMs }, reportOnStderr).playToTheEnd();
  } finally {
    await leave();
  }
}
