/** Plays a player's games as they come, for `--accept` and `--tournament`. */
import { BOTS, isLevel } from '../../../bots/levels';
import type { Game, GameSummary } from '../../../client/api';
import type { ScrabbleClient } from '../../../client/client';
import type { PlayerEvent } from '../../../client/events';
import { followMyGames } from '../../../client/my-games';
import { allPages } from '../../../client/pages';
import { pause } from '../../../client/retry';
import { isInvited } from '../../../client/seats';
import { WorkerPool } from '../../../workers/pool/pool';
import { reportOnStderr } from '../../catalog';
import { commandOf } from '../../outside/contender';
import { LineProcess } from '../../outside/line-process';
import { atShutdown, type Defer } from '../../remote/teardown';
import { outsideChooser, pooledChooser, type Chooser } from '../choosers';
import { log } from '../log';
import type { BotOptions } from '../options';
import { GameQueue, type GameFilter } from './game-queue';
import { GameSession } from './game-session';
import { WordLists } from './word-lists';

export interface TableSettings {
  readonly plays: GameFilter;
  readonly places: number;
  readonly idleMs: number;
}

export interface MyTables {
  /** Aborts when the bot stops. */
  readonly signal: AbortSignal;
  /** Plays until the bot stops, or its token is revoked. It calls `onListed` when it has caught up with its games. */
  follow(onListed?: () => void): Promise<void>;
  /** Takes up no more games, and waits for those that it attends. */
  finish(): Promise<void>;
}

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
  { level, timeMs }: BotOptions,
  places: number,
  defer: Defer,
): Promise<(game: Game) => Chooser> {
  if (!isLevel(level)) {
    await requireThatItStarts(commandOf(level));
    return (game) => outsideChooser(client, game, commandOf(level), timeMs);
  }
  // A search cannot be put aside, but it does end by the clock. With a thread each, games share the cores and none waits.
  const workers = new WorkerPool(BOTS[level].takesTime ? places : 1, { warn: reportOnStderr });
  defer(() => workers.close());
  return ({ id }) => pooledChooser(level, workers, id);
}

function listGames(client: ScrabbleClient, status: Game['status']): Promise<GameSummary[]> {
  return allPages((page) => client.listGames({ ...page, status }));
}

/** A game that started while the bot is away would run its clock. */
async function takeBackReady(client: ScrabbleClient, plays: GameFilter): Promise<void> {
  const tables = (await listGames(client, 'waiting')).filter((game) => plays(game) && !isInvited(game));
  await Promise.allSettled(tables.map(({ id }) => client.ready(id, { ready: false })));
}

/** It throws if the bot could not play, before anyone relies on it. */
export async function prepareMyTables(
  client: ScrabbleClient,
  options: BotOptions,
  settings: TableSettings,
  defer: Defer,
): Promise<MyTables> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const chooserFor = await choosersFor(client, options, settings.places, defer);
  const dependencies = { ...settings, client, options, chooserFor, signal, wordLists: new WordLists(client) };
  const queue = new GameQueue({ ...settings, attend: (id): GameSession => new GameSession(dependencies, id) });
  defer(() => {
    void queue.close();
    stopping.abort();
    return client.keyring.token && atShutdown(takeBackReady(client, settings.plays));
  });

  const note = (games: readonly GameSummary[]): void => {
    const fresh = games.filter((game) => isInvited(game) && !queue.isWaiting(game.id));
    queue.note(games);
    for (const { id } of fresh) if (queue.isWaiting(id)) log(`${id}: The invitation waits for a free place.`);
  };
  const onOffline = (isOffline: boolean): void =>
    log(isOffline ? 'The connection was lost. Trying again…' : 'Connected again.');
  const follow = (onListed?: () => void): Promise<void> => {
    const onEvent = async (event: PlayerEvent): Promise<void> => {
      if (event.name === 'game') note([event.data.game]);
      if (event.name === 'removed') queue.forget(event.data.id);
      if (event.name !== 'caught-up' || event.data.resumed) return;
      // Lists give the newest first, and the oldest invitation has waited longest.
      note([...(await listGames(client, 'waiting')), ...(await listGames(client, 'active'))].reverse());
      onListed?.();
    };
    return followMyGames(client, { signal, onEvent, onOffline });
  };
  return { signal, follow, finish: () => queue.close() };
}
