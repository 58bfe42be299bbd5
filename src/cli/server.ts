import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Log } from '../core/log';
import { causeOf } from '../core/system-error';
import { Catalog } from '../games/catalog';
import { createServices } from '../games/services';
import { systemTime, type Time } from '../games/time';
import { createApp } from '../http/app';
import { closerOf } from '../http/closing';
import { httpServerFor } from '../http/http-server';
import { watchForLostPeers } from '../http/lost-peers';
import { checkpointInBackground } from '../store/checkpoints';
import { SqliteStore } from '../store/sqlite-store';
import { WorkerPool } from '../workers/pool';
import { listFolderOf, type Settings } from './settings';

export interface RunningServer {
  readonly url: string;
  /** Lets the requests in hand finish, for a few seconds, and then releases everything. */
  close(): Promise<void>;
}

/** No job takes nearly this much longer than it was allowed, unless it is stuck. */
const MOST_OVERRUN_MS = 30_000;

async function listen(server: Server, { port, host }: Settings): Promise<string> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isInUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isInUse ? 'it is in use, so set PORT to another' : causeOf(error);
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}.`, { cause: error });
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}

/** Wires the parts together, and resolves once games can be played. */
export async function startServer(settings: Settings, log: Log, time: Time = systemTime): Promise<RunningServer> {
  const { databasePath, durability, workerCount, limits } = settings;
  const store = new SqliteStore(databasePath, { durability, warn: log.warn });
  const catalog = new Catalog(listFolderOf(settings, log.info));
  const workers = new WorkerPool(workerCount, {
    queueLimit: limits.queuedSearches,
    mostOverrunMs: MOST_OVERRUN_MS,
    warn: log.warn,
  });
  const services = createServices({ store, catalog, workers, limits, time, reportFault: log.fault });
  const server = httpServerFor(createApp(services, settings, log));
  const stopCheckpoints = checkpointInBackground(databasePath, log.warn);
  const stopWatching = watchForLostPeers(server, time);
  const closeHttp = closerOf(server);

  const close = async (): Promise<void> => {
    stopWatching();
    services.stop();
    workers.hurry();
    await closeHttp();
    await Promise.all([workers.close(), stopCheckpoints()]);
    store.close();
  };
  try {
    const url = await listen(server, settings);
    // Such as having too many files open to take a connection.
    server.on('error', log.fault);
    services.start();
    workers.warmUp(catalog.defaultLexicon);
    return { url, close };
  } catch (error) {
    await close();
    throw error;
  }
}
