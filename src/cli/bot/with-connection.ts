import { isRefusal, SIGNED_OUT } from '../../client/errors';
import { killAllGroups } from '../outside/process-group';
import { connect, type Connection } from '../remote/connection';
import type { RemoteOptions } from '../remote/options';
import { withTeardown, type Defer } from '../remote/teardown';
import { outliveLogReaders } from './log';

/** What every mode of the bot does around its work: it signs in, and tidies up however that ends. */
export function withConnection(
  url: string,
  options: RemoteOptions,
  work: (connection: Connection, defer: Defer) => Promise<void>,
): Promise<void> {
  outliveLogReaders();
  return withTeardown(async (defer) => {
    // It runs last, since a program that ended in mid-turn would forfeit.
    defer(killAllGroups);
    await work(await connect(url, options, 'Bot', defer), defer).catch((error: unknown) => {
      throw isRefusal(error, 'unauthorized') ? new Error(SIGNED_OUT, { cause: error }) : error;
    });
  });
}
