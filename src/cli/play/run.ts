import { resolve } from 'node:path';
import type { Level, NewGameRequest, Preset, SeatRequest } from '../../client/api';
import { ScrabbleClient } from '../../client/client';
import { messageOf } from '../../client/errors';
import { isMyComputerGame, isSeated, needsAutoplay } from '../../client/seats';
import type { RunningServer } from '../../server/server';
import { readSettings } from '../../server/settings';
import { IN_MEMORY } from '../../store/sqlite/options';
import { reportOnStderr } from '../catalog';
import { resolveRemoteGame, type RemoteOptions } from '../remote/options';
import { takeSeat } from '../remote/seat';
import { onShutdown } from '../signals';
import { runCommand } from './commands';
import { leaveGame } from './leave-game';
import { exampleMove } from './moves';
import { FileError, load, type LoadedFile } from './saving';
import { Terminal } from './terminal';
import { TerminalGame, type ServerInfo } from './terminal-game';

export interface PlayOptions extends RemoteOptions, Pick<NewGameRequest, 'name' | 'variant' | 'multipliers' | 'seed'> {
  readonly level?: Level;
  readonly seats?: SeatRequest[];
  readonly preset?: Preset;
  readonly lexicon?: string;
  readonly layout?: string;
  readonly load?: string;
}

/** Even a local game goes through the API, so a move has one path. Only this machine reaches the server, and it leaves no file. */
async function startOwnServer(): Promise<RunningServer> {
  const { startServer } = await import('../../server/server.js');
  const own = {
    PORT: '0',
    HOST: '127.0.0.1',
    SCRABBLE_WORKERS: '2',
    SCRABBLE_RATE_LIMIT: '0',
    SCRABBLE_MAX_GAMES_PER_HOUR: '0',
    SCRABBLE_KEEP_DAYS: '',
  };
  const settings = { ...readSettings({ ...process.env, ...own }), database: IN_MEMORY, corsOrigins: [] };
  return startServer(settings, {
    info: reportOnStderr,
    warn: reportOnStderr,
    error: (error) => console.error(error),
    request: () => undefined,
  });
}

async function firstGame(client: ScrabbleClient, options: PlayOptions): Promise<LoadedFile> {
  const { name, level, seats, variant, multipliers, preset, lexicon, layout, seed, joinCode, game: id } = options;
  if (options.load !== undefined) return load(client, resolve(options.load), { level, lexicon, preset });
  if (id === undefined) {
    const request = { name, level, seats, variant, multipliers, lexicon, layout, seed, joinCode, rules: { preset } };
    const minSeats = seats?.some(({ kind }) => kind === 'open') ? seats.length : undefined;
    const autoplay = needsAutoplay(seats ?? []);
    return { id: (await client.createGame({ ...request, minSeats, autoplay })).game.id, warnings: [] };
  }
  const game = await client.game(id);
  // An owner with no seat has opened the table for others.
  const joins = !game.owned && game.seats.some(({ kind }) => kind === 'open');
  if (joins) await takeSeat(client, id, { name, joinCode }, 'Player');
  const isWatching = !joins && !isSeated(game) && !isMyComputerGame(game);
  return { id, warnings: isWatching ? ['You have no seat in this game, so you are watching it.'] : [] };
}

async function readCommands(session: TerminalGame): Promise<void> {
  const { terminal } = session;
  const complain = (error: unknown): void => {
    terminal.say(messageOf(error));
    if (error instanceof FileError && !terminal.isInteractive) process.exitCode = 1;
  };
  while (session.live.state.failure === undefined) {
    await session.letComputersMove().catch(complain);
    const line = (await terminal.ask(session.prompt))?.trim();
    if (line === undefined || /^(quit|exit)$/i.test(line)) return;
    await runCommand(session, line).catch(complain);
  }
  process.exitCode = 1;
}

async function playOn(client: ScrabbleClient, server: ServerInfo, options: PlayOptions): Promise<void> {
  const { id, path, warnings } = await firstGame(client, options);
  const terminal = new Terminal();
  const session = new TerminalGame(client, terminal, server, id);
  const leave = onShutdown(() => {
    terminal.close();
    return leaveGame(session);
  });
  try {
    terminal.say(...warnings);
    await session.open(id, path);
    const { game } = session;
    if (game.status === 'waiting') terminal.say(`Others join at ${client.url}/#/games/${id}`);
    terminal.say(`Type a play such as ${exampleMove(game)}, or "help".`);
    await readCommands(session);
  } finally {
    await leave();
  }
}

export async function runPlay(given: PlayOptions): Promise<void> {
  const { token, seats = [] } = given;
  const { url, id } = resolveRemoteGame(given);
  const options = { ...given, game: id };
  if (url !== undefined) {
    return playOn(new ScrabbleClient({ url, keyring: { token } }), { isOwn: false, hadToken: Boolean(token) }, options);
  }
  if (id !== undefined || seats.some(({ kind }) => kind === 'open')) {
    throw new Error(`${id === undefined ? 'An open seat' : '--game'} needs a server. Give its address with --url.`);
  }
  const server = await startOwnServer();
  try {
    await playOn(new ScrabbleClient({ url: server.url }), { isOwn: true, hadToken: false }, options);
  } finally {
    await server.close();
  }
}
