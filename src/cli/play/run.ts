import { ScrabbleClient } from '../../client/client';
import { messageOf } from '../../client/errors';
import type { RunningServer } from '../../server/server';
import { readSettings } from '../../server/settings';
import { IN_MEMORY } from '../../store/sqlite/options';
import { printable } from '../../util/text';
import { reportOnStderr } from '../catalog';
import { connect, type Connection } from '../remote/connection';
import { resolveRemoteGame } from '../remote/options';
import { withTeardown, type Defer } from '../remote/teardown';
import { runCommand } from './commands';
import { firstGame } from './first-game';
import { inboxLines, readInbox } from './inbox';
import { leaveGame } from './leave-game';
import { exampleMove } from './moves';
import type { PlayOptions } from './options';
import { FileError } from './saving';
import { Terminal } from './terminal';
import { TerminalGame } from './terminal-game';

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

async function readCommands(session: TerminalGame): Promise<void> {
  const { terminal } = session;
  const complain = (error: unknown): void => {
    terminal.say(messageOf(error));
    if (error instanceof FileError && !terminal.isInteractive) process.exitCode = 1;
  };
  while (session.live.state.failure === undefined) {
    await session.letComputersMove().catch(complain);
    const line = (await terminal.ask(session.prompt))?.trim();
    if (line === undefined || /^(quit|exit)$/i.test(line)) break;
    await runCommand(session, line).catch(complain);
  }
  if (session.live.state.failure !== undefined) process.exitCode = 1;
}

async function playOn(
  client: ScrabbleClient,
  remote: Connection | undefined,
  options: PlayOptions,
  defer: Defer,
): Promise<void> {
  const { id, path, warnings } = await firstGame(client, options);
  const terminal = new Terminal();
  const session = new TerminalGame(client, terminal, remote, id);
  defer(() => {
    terminal.close();
    return leaveGame(session);
  });
  terminal.say(...warnings);
  await session.open(id, path);
  const { game } = session;
  if (game.seats.some(({ kind }) => kind === 'open')) terminal.say(`Others join at ${client.url}/#/games/${id}`);
  terminal.say(`Type a play such as ${exampleMove(game)}, or "help".`);
  await readCommands(session);
}

async function printInbox(client: ScrabbleClient): Promise<void> {
  const games = await readInbox(client);
  const advice = games.length > 0 ? ['To open a game or accept an invitation, give its id to --game.'] : [];
  for (const line of [...inboxLines(games), ...advice]) console.log(printable(line));
}

/** The first thing in the options that only a running server can do. */
function whatNeedsServer(options: PlayOptions): string | undefined {
  const named = (['game', 'handle', 'code', 'invite', 'inbox', 'rated'] as const).find(
    (name) => options[name] !== undefined,
  );
  if (named) return `--${named}`;
  return options.seats?.some(({ kind }) => kind === 'open') ? 'An open seat' : undefined;
}

export async function runPlay(given: PlayOptions): Promise<void> {
  const { url, id } = resolveRemoteGame(given);
  const options = { ...given, game: id };
  if (url !== undefined) {
    return withTeardown(async (defer) => {
      const remote = await connect(url, options, 'Terminal', defer);
      await (options.inbox ? printInbox(remote.client) : playOn(remote.client, remote, options, defer));
    });
  }
  const need = whatNeedsServer(options);
  if (need) throw new Error(`${need} needs a server. Give its address with --url.`);
  const server = await startOwnServer();
  try {
    await withTeardown((defer) => playOn(new ScrabbleClient({ url: server.url }), undefined, options, defer));
  } finally {
    await server.close();
  }
}
