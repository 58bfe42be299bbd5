/** `bot --accept`: stays up, and plays whoever invites it. */
import { BOTS, isLevel } from '../../../bots/levels';
import type { Game, GameSummary } from '../../../client/api';
import type { ScrabbleClient } from '../../../client/client';
import { isRefusal, SIGNED_OUT } from '../../../client/errors';
import type { PlayerEvent } from '../../../client/events';
import { followMyGames } from '../../../client/my-games';
import { allPages } from '../../../client/pages';
import { pause } from '../../../client/retry';
import { isInvited } from '../../../client/seats';
import { plural } from '../../../util/text';
import { WorkerPool } from '../../../workers/pool/pool';
import { reportOnStderr } from '../../catalog';
import { commandOf } from '../../outside/contender';
import { LineProcess } from '../../outside/line-process';
import { killAllGroups } from '../../outside/process-group';
import { connect } from '../../remote/connection';
import { resolveRemoteGame } from '../../remote/options';
import { atShutdown, withTeardown, type Defer } from '../../remote/teardown';
import { outsideChooser, pooledChooser, type Chooser } from '../choosers';
import { log, outliveLogReaders } from '../log';
import type { BotOptions } from '../options';
import { isForBot, GameQueue } from './game-queue';
import { GameSession } from './game-session';
import { WordLists } from './word-lists';

const TRIAL_MS = 1000;

/** A mistyped command would otherwise forfeit every game that the bot has. */
async function requireThatItStarts(command: string): Promise<void> {
  const trial = new LineProcess(command);
  await pause(TRIAL_MS);
  const { fault } = trial;
  await trial.close();
  if (fault) throw new Error(`The outside player cannot play. ${fault.message}`);
}

async function choosersFor(
  client: ScrabbleClient,
  options: BotOptions,
  defer: Defer,
): Promise<(game: Game) => Chooser> {
  const { level, timeMs, maxGames } = options;
  if (!isLevel(level)) {
    await requireThatItStarts(commandOf(level));
    return (game) => outsideChooser(client, game, commandOf(level), timeMs);
  }
  // A search cannot be put aside, but it does end by the clock. With a thread each, games share the cores and none waits.
  const workers = new WorkerPool(BOTS[level].takesTime ? maxGames : 1, { warn: reportOnStderr });
  defer(() => workers.close());
  return ({ id }) => pooledChooser(level, workers, id);
}

function listGames(client: ScrabbleClient, status: Game['status']): Promise<GameSummary[]> {
  return allPages((page) => client.listGames({ ...page, status }));
}

/** A game that started while the bot is away would run its clock. */
async function takeBackReady(client: ScrabbleClient): Promise<void> {
  const tables = (await listGames(client, 'waiting')).filter((game) => isForBot(game) && !isInvited(game));
  await Promise.allSettled(tables.map(({ id }) => client.ready(id, { ready: false })));
}

async function serve(client: ScrabbleClient, options: BotOptions, defer: Defer): Promise<void> {
  const { maxGames, idleSeconds } = options;
  const { handle } = await client.me();
  if (handle === null) throw new Error('--accept needs an account, since nobody can invite a guest.');
  const stopping = new AbortController();
  const { signal } = stopping;
  const chooserFor = await choosersFor(client, options, defer);
  const dependencies = { client, options, chooserFor, signal, wordLists: new WordLists(client) };
  const queue = new GameQueue({
    places: maxGames,
    idleMs: idleSeconds * 1000,
    attend: (id): GameSession => new GameSession(dependencies, id),
  });
  defer(() => {
    queue.close();
    stopping.abort();
    return atShutdown(takeBackReady(client));
  });

  const note = (games: readonly GameSummary[]): void => {
    const fresh = games.filter((game) => isInvited(game) && !queue.isWaiting(game.id));
    queue.note(games);
    for (const { id } of fresh) if (queue.isWaiting(id)) log(`${id}: The invitation waits for a free place.`);
  };
  const onEvent = async (event: PlayerEvent): Promise<void> => {
    if (event.name === 'game') note([event.data.game]);
    if (event.name === 'removed') queue.forget(event.data.id);
    if (event.name !== 'caught-up' || event.data.resumed) return;
    // Lists give the newest first, and the oldest invitation has waited longest.
    note([...(await listGames(client, 'waiting')), ...(await listGames(client, 'active'))].reverse());
    log(`Taking invitations to ${handle}, for up to ${plural(maxGames, 'game')} at once.`);
  };
  const onOffline = (isOffline: boolean): void =>
    log(isOffline ? 'The connection was lost. Trying again…' : 'Connected again.');
  await followMyGames(client, { signal, onEvent, onOffline });
}

export async function acceptGames(options: BotOptions): Promise<void> {
  const { url, id } = resolveRemoteGame(options);
  if (url === undefined || id !== undefined) throw new Error("--accept needs the server's address in --url.");
  if (!options.token && (options.handle ?? options.code) === undefined) {
    throw new Error('--accept needs an account. Give --handle, --code or --token.');
  }
  outliveLogReaders();
  await withTeardown(async (defer) => {
    // It runs last, since a program that ended in mid-turn would forfeit.
    defer(killAllGroups);
    const { client } = await connect(url, options, 'Bot', defer);
    await serve(client, options, defer).catch((error: unknown) => {
      throw isRefusal(error, 'unauthorized') ? new Error(SIGNED_OUT, { cause: error }) : error;
    });
  });
}
