import { resolve } from 'node:path';
import type { Level, NewGameRequest, Preset, SeatRequest } from '../../client/api';
import { ScrabbleClient } from '../../client/client';
import { messageOf } from '../../client/errors';
import { isMyShow, isSeated } from '../../client/seats';
import { IN_MEMORY } from '../../store/store';
import { reportOnStderr } from '../catalog';
import { takeSeat, wayBack } from '../remote-seat';
import type { RunningServer } from '../server';
import { readSettings } from '../settings';
import { obey } from './commands';
import { exampleMove } from './moves';
import { load, type Loaded } from './saving';
import { Sitting } from './sitting';
import { Terminal } from './terminal';

export interface PlayOptions extends Pick<NewGameRequest, 'name' | 'variant' | 'multipliers' | 'seed' | 'joinCode'> {
  readonly level?: Level;
  readonly seats?: SeatRequest[];
  readonly preset?: Preset;
  readonly lexicon?: string;
  readonly layout?: string;
  readonly load?: string;
  readonly url?: string;
  readonly game?: string;
  readonly token?: string;
}

const INTERRUPTED = 130;

/** The same server as ever, but that only this machine can reach it, and that it leaves no file. */
async function startOwnServer(): Promise<RunningServer> {
  const { startServer } = await import('../server.js');
  const own = { PORT: '0', HOST: '127.0.0.1', SCRABBLE_CORS: '', SCRABBLE_WORKERS: '2' };
  const settings = { ...readSettings({ ...process.env, ...own }), databasePath: IN_MEMORY, corsOrigins: [] };
  return startServer(settings, { info: reportOnStderr, error: console.error });
}

async function firstGame(client: ScrabbleClient, options: PlayOptions): Promise<Loaded> {
  const { name, level, seats, variant, multipliers, preset, lexicon, layout, seed, joinCode, game: id } = options;
  if (options.load !== undefined) return load(client, resolve(options.load), { level, lexicon, preset });
  if (id === undefined) {
    const request = { name, level, seats, variant, multipliers, lexicon, layout, seed, joinCode, rules: { preset } };
    const kinds = seats?.map(({ kind }) => kind) ?? [];
    const minSeats = kinds.includes('open') ? kinds.length : undefined;
    // Between two people's turns, only a computer that moves by itself gets to challenge.
    const autoplay = kinds.length > 2 && kinds.some((kind) => kind !== 'computer') ? true : undefined;
    return { id: (await client.createGame({ ...request, minSeats, autoplay })).game.id, warnings: [] };
  }
  const game = await client.game(id);
  if (game.seats.some(({ kind }) => kind === 'open')) await takeSeat(client, id, { name, joinCode }, 'Player');
  const isWatching = !isSeated(game) && !isMyShow(game) && game.seats.every(({ kind }) => kind !== 'open');
  return { id, warnings: isWatching ? ['You have no seat in this game, so you are watching it.'] : [] };
}

async function converse(sitting: Sitting): Promise<void> {
  const { terminal } = sitting;
  const complain = (error: unknown): void => terminal.say(messageOf(error));
  while (sitting.live.state.failure === undefined) {
    await sitting.letComputersMove().catch(complain);
    const line = (await terminal.ask(sitting.prompt))?.trim();
    if (line === undefined) return;
    if (!/^(quit|exit)$/i.test(line)) await obey(sitting, line).catch(complain);
    else if (!sitting.wouldLoseMoves || (await terminal.confirm('Quit without saving?'))) return;
  }
  process.exitCode = 1;
}

async function playOn(client: ScrabbleClient, options: PlayOptions): Promise<void> {
  const { id, path, warnings } = await firstGame(client, options);
  const terminal = new Terminal();
  const sitting = new Sitting(client, terminal, options.url === undefined, id);
  const leave = (): void => {
    const { game, failure } = sitting.live.state;
    const isKept = !sitting.isLocal && failure === undefined && game && game.status !== 'finished';
    if (isKept && (isSeated(game) || game.owned)) terminal.say(wayBack(sitting.live, Boolean(options.token)));
    sitting.live.stop();
    terminal.close();
  };
  // Only a server elsewhere can keep a command waiting, and it keeps the game too.
  terminal.onInterrupt = (): void => {
    if (sitting.isLocal) return;
    leave();
    process.exit(INTERRUPTED);
  };
  try {
    terminal.say(...warnings);
    await sitting.open(id, path);
    const { game } = sitting;
    if (game.status === 'waiting') terminal.say(`Others join at ${client.url}/#/games/${id}`);
    terminal.say(`Type a play such as ${exampleMove(game)}, or "help".`);
    await converse(sitting);
  } finally {
    leave();
  }
}

export async function runPlay(options: PlayOptions): Promise<void> {
  const { url, token, game, seats = [] } = options;
  if (url !== undefined) return playOn(new ScrabbleClient({ url, keyring: { token } }), options);
  if (game !== undefined || seats.some(({ kind }) => kind === 'open')) {
    throw new Error(`${game === undefined ? 'An open seat' : '--game'} needs a server. Give its address with --url.`);
  }
  const server = await startOwnServer();
  try {
    await playOn(new ScrabbleClient({ url: server.url }), options);
  } finally {
    await server.close();
  }
}
