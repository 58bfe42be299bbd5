import { isatty } from 'node:tty';
import { setFlagsFromString } from 'node:v8';
import { createServerLog } from '../server/server-log';
import { readSettings } from '../server/settings';
import { startWorkers } from '../server/start-workers';
import { systemTime } from '../util/time';

/** How long the last lines of the log may wait for their reader. */
const LAST_WORDS_MS = 1000;
const STANDARD_STREAMS = [0, 1, 2];

export async function serve(): Promise<void> {
  // Left to itself, V8 lets the heap reach four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  const settings = readSettings(process.env);
  const log = createServerLog(settings.logLevel, process.stdout);
  process.on('uncaughtExceptionMonitor', (error) => log.error(error)).on('exit', log.flush);
  for (const name of settings.unknownNames) log.warn(`${name} is not a setting, and is ignored. See --help.`);
  // The threads load their code while this one loads the server's, so that the first search need not wait for them.
  const workers = startWorkers(settings, log);
  const starting = import('../server/server.js').then(({ startServer }) =>
    startServer(settings, log, systemTime, workers),
  );
  // A terminal that closes sends the same signal, and the server must not live on unseen with the port and the database.
  const terminals = STANDARD_STREAMS.filter(isatty);
  process.on('SIGHUP', () => {
    if (terminals.every(isatty)) starting.then((started) => started.reload()).catch(() => undefined);
    else process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP');
  });
  const server = await starting;
  (await import('../http/metrics.js')).measureProcess();

  let isStopping = false;
  const stop = async (signal: string): Promise<void> => {
    // Under `npm start`, Ctrl-C arrives twice: from the terminal, and from npm.
    if (isStopping) return;
    isStopping = true;
    log.info(`Stopping, on ${signal}.`);
    await server.close();
    log.info('Stopped.');
    setTimeout(() => process.exit(), LAST_WORDS_MS).unref();
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop(signal));
  if (settings.listFolder) log.info(`To read the word lists again: kill -HUP ${process.pid}`);
  log.info(`scrabble-server is listening on ${server.url}. Play there, or try the API at ${server.url}/docs`);
}
