import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createServices, type Services } from '../app/services';
import { selfPlaySetupOf } from '../bots/self-play/play-game';
import { loadCatalog } from '../catalog/load-catalog';
import { CatalogReloader } from '../catalog/reloader';
import { urlOf } from '../http/addresses';
import { createApp } from '../http/app';
import { gracefulCloser } from '../http/connections/closing';
import { createHttpServer } from '../http/connections/http-server';
import type { Logger } from '../util/log';
import { causeOf } from '../util/system-error';
import { systemTime, type Time } from '../util/time';
import type { WorkerPool } from '../workers/pool/pool';
import { openDatabase } from './open-database';
import { listFolderOf, type Settings } from './settings';
import { startWorkers } from './start-workers';

export interface RunningServer {
  readonly url: string;
  /** Reads the folder of word lists again. The log says what came of it. */
  reload(): Promise<void>;
  /** Lets the requests in hand finish, for a few seconds, and then releases everything. */
  close(): Promise<void>;
}

type Closer = (closeHttp: () => Promise<void>) => Promise<void>;

async function listen(server: Server, { port, host }: Settings): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const isInUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    const cause = isInUse ? 'it is in use, so set PORT to another' : causeOf(error);
    throw new Error(`Cannot listen on port ${port} of ${host}: ${cause}.`, { cause: error });
  }
  return server.address() as AddressInfo;
}

/** Opens all that answers requests, and gives a function that closes it, once `closeHttp` has seen the last of them. */
async function openServices(
  settings: Settings,
  log: Logger,
  time: Time,
  workers: WorkerPool,
): Promise<{ services: Services; reloader?: CatalogReloader; close: Closer }> {
  const { database, close: closeDatabase } = await openDatabase(settings, log.warn);
  let services: Services | undefined;
  let reloader: CatalogReloader | undefined;
  const close: Closer = async (closeHttp) => {
    await reloader?.close();
    await services?.stop();
    workers.stopSearches();
    await closeHttp();
    await workers.close();
    await closeDatabase();
  };
  try {
    const { limits, notifications } = settings;
    const folder = listFolderOf(settings, (message, level = 'info') => log[level](message));
    const catalog = loadCatalog(folder);
    reloader = folder && new CatalogReloader(catalog, folder);
    const { error: reportError, warn } = log;
    services = await createServices({ database, catalog, workers, limits, notifications, time, reportError, warn });
    workers.warmUp(selfPlaySetupOf(catalog, catalog.defaultLexicon, 'tournament'));
    await services.start();
    return { services, reloader, close };
  } catch (error) {
    // Open connections and threads would keep the process alive.
    await close(() => Promise.resolve());
    throw error;
  }
}

/** Resolves once games can be played. It closes the workers, even if it fails. */
export async function startServer(
  settings: Settings,
  log: Logger,
  time: Time = systemTime,
  workers = startWorkers(settings, log),
): Promise<RunningServer> {
  const { server, serve } = createHttpServer(settings.limits.searchMs);
  const closeHttp = gracefulCloser(server);
  try {
    // The port comes first, so that a new version started beside the old one stops before it migrates their database.
    const listening = await listen(server, settings);
    const { services, reloader, close } = await openServices(settings, log, time, workers);
    serve(createApp(services, settings, listening, log));
    // Such as having too many files open to take a connection.
    server.on('error', log.error);
    const reload = async (): Promise<void> =>
      reloader ? reloader.reload() : log.warn('There are no word lists to read again: SCRABBLE_LEXICONS is not set.');
    return { url: urlOf(settings.host, listening.port), reload, close: () => close(closeHttp) };
  } catch (error) {
    await workers.close();
    if (server.listening) await closeHttp();
    throw error;
  }
}
