import { pino, stdTimeFunctions } from 'pino';
import { withoutTokens } from '../app/players/tokens';
import type { Logger } from '../util/log';
import { printable, splitLines } from '../util/text';
import type { Settings } from './settings';

type Output = Pick<NodeJS.WriteStream, 'write' | 'writableLength' | 'isTTY' | 'on'>;

/** One write for many lines is much cheaper than one for each. */
const GATHER_MS = 10;
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;

function forPeople(line: string): string {
  const { msg, err } = JSON.parse(line) as { msg: string; err?: { stack?: string } };
  return `${splitLines(err?.stack ?? msg)
    .map(printable)
    .join('\n')}\n`;
}

/** Lines of JSON or, on a terminal, their messages alone. A log that is stuck loses lines, and never holds up a game. */
export function createServerLog(level: Settings['logLevel'], output: Output): Logger & { flush: () => void } {
  let gathered = '';
  const flush = (): void => {
    if (gathered !== '' && output.writableLength < MAX_UNREAD_BYTES) output.write(withoutTokens(gathered));
    gathered = '';
  };
  const write = (line: string): void => {
    if (gathered === '') setTimeout(flush, GATHER_MS);
    gathered += output.isTTY ? forPeople(line) : line;
  };
  output.on('error', () => undefined);
  const formatters = { level: (label: string): object => ({ level: label }) };
  const logger = pino({ level, base: null, timestamp: stdTimeFunctions.isoTime, formatters }, { write });
  return {
    flush,
    info: (message) => logger.info(message),
    warn: (message) => logger.warn(message),
    error: (error, requestId) =>
      logger.error({ err: error instanceof Error ? error : new Error(String(error)), requestId }),
    request(record): void {
      const { method, path, status, code, ms } = record;
      logger.info(record, `${method} ${path} ${status}${code ? ` ${code}` : ''} in ${ms} ms`);
    },
  };
}
