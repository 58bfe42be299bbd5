import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { systemTime, type Time } from '../app/scheduling/uptime';
import { createServices, type Services } from '../app/services';
import { loadCatalog } from '../catalog/load-catalog';
import { createApp } from '../http/app';
import { gracefulCloser } from '../http/server/closing';
import { createHttpServer } from '../http/server/http-server';
import { watchForLostPeers } from '../http/sse/lost-peers';
import { checkpointInBackground } from '../store/sqlite/checkpoints';
import { SqliteStore } from '../store/sqlite/game-store';
import type { Logger } from '../util/log';
import { causeOf } from '../util/system-error';
import { WorkerPool } from '../workers/pool/pool';
import { listFolderOf, type Settings } from './settings';

export interface RunningServer {
  readonly url: string;
  /** Lets the requests in hand finish, for a few seconds, and then releases everything. */
  close(): Promise<void>;
}

type Closer = (closeHttp: () => Promise<void>) => Promise<void>;

/** No job takes nearly this much longer than it was allowed, unless it is stuck. */
const MAX_OVERRUN_MS = 30_000;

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

/** Opens all that answers requests, and gives a function that closes it, once `closeHttp` has seen the last of them. */
function openParts(settings: Settings, log: Logger, time: Time): { services: Services; close: Closer } {
  const { databasePath, durability, workerCount, limits } = settings;
  const store = new SqliteStore(databasePath, { durability, warn: log.warn });
  const catalog = loadCatalog(listFolderOf(settings, (message, level = 'info') => log[level](message)));
  const workers = new WorkerPool(workerCount, {
    queueLimit: limits.queuedSearches,
    maxOverrunMs: MAX_OVERRUN_MS,
    warn: log.warn,
  });
  const services = createServices({ store, catalog, workers, limits, time, reportError: log.error });
  const stopCheckpoints = checkpointInBackground(databasePath, log.warn);
  services.start();
  workers.warmUp(catalog.defaultLexicon);
  const close: Closer = async (closeHttp) => {
    services.stop();
    workers.stopSearches();
    await closeHttp();
    await Promise.all([workers.close(), stopCheckpoints()]);
    store.close();
  };
  return { services, close };
}

/** Resolves once games can be played. */
export async function startServer(settings: Settings, log: Logger, time: Time = systemTime): Promise<RunningServer> {
  const { server, serve } = createHttpServer(settings.limits.searchMs);
  const closeHttp = gracefulCloser(server);
  // The port comes first, so that a new version started beside the old one stops before it migrates their database.
  const url = await listen(server, settings);
  try {
    // Nothing from here on waits, so no request is read before there is an app.
    const { services, close } = openParts(settings, log, time);
    serve(createApp(services, settings, log));
    // Such as having too many files open to take a connection.
    server.on('error', log.error).once('close', watchForLostPeers(server, time));
    return { url, close: () => close(closeHttp) };
  } catch (error) {
    await closeHttp();
    throw error;
  }
}
