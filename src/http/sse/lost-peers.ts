/**
 * A client that loses its network sends no goodbye, and Linux goes on resending to it for a quarter of an hour. TCP
 * keep-alive does not help, since it rests while data is unanswered. `TCP_USER_TIMEOUT` does, and Node has no call for it.
 * Other systems lack that option, and give up sooner by themselves.
 */
import { createRequire } from 'node:module';
import type { Socket } from 'node:net';
import type { RequestHandler } from 'express';
import type { Logger } from '../../util/log';
import { causeOf } from '../../util/system-error';
import { KEEP_ALIVE_MS } from './event-stream';

interface NetKeepAlive {
  setUserTimeout(socket: Socket, ms: number): boolean;
}

/** A stream writes at least once in each `KEEP_ALIVE_MS`, so a lost peer shows within two of those. */
const UNANSWERED_MS = KEEP_ALIVE_MS - 2000;

/** Has the kernel close a stream's connection once a write goes unanswered. */
export function dropLostPeers({ warn }: Logger): RequestHandler {
  let isSupported = process.platform === 'linux';
  return ({ socket }, _response, next) => {
    try {
      // It has a native part, which some processors lack. They must still be able to serve.
      if (isSupported && !socket.destroyed) {
        (createRequire(__filename)('net-keepalive') as NetKeepAlive).setUserTimeout(socket, UNANSWERED_MS);
      }
    } catch (error) {
      isSupported = false;
      warn(`Players who lose their network will show as connected for some minutes: ${causeOf(error)}.`);
    }
    next();
  };
}
