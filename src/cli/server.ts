import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Catalog } from '../games/catalog';
import { createServices } from '../games/services';
import { systemTime, type Time } from '../games/time';
import { createApp } from '../http/app';
import { closerOf } from '../http/closing';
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

export interface Log {
  readonly info: (message: string) => void;
  readonly error: (error: unknown) => void;
}

/** Wires the parts together, and resolves once games can be played. */
export async function startServer(settings: Settings, log: Log, time: Time = systemTime): Promise<RunningServer> {
  const { port, host, databasePath, corsOrigins, workerCount, limits } = settings;
  const catalog = new Catalog(listFolderOf(settings, log.info));
  const store = new SqliteStore(databasePath);
  const workers = new WorkerPool(workerCount, limits.queuedSearches);
  const services = createServices({ store, catalog, workers, limits, time, reportFault: log.error });
  const server = createServer(createApp(services, { corsOrigins, reportFault: log.error }));
  const stopCheckpoints = checkpointInBackground(databasePath, log.error);
  const stopWatching = watchForLostPeers(server, time);
  const closeHttp = closerOf(server);

  const close = async (): Promise<void> => {
    stopWatching();
    services.attendant.stop();
    services.live.close();
    workers.hurry();
    await closeHttp();
    await Promise.all([workers.close(), stopCheckpoints()]);
    store.close();
  };
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    await close();
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'it is in use. Set PORT to another' : message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}.`, { cause: error });
  }
  services.attendant.start();
  void workers.warmUp(catalog.defaultLexicon);
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`, close };
}
