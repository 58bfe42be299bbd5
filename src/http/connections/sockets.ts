import type { Server, Socket } from 'node:net';
import { memoized } from '../../util/memo';

/** The server's open connections. It must first be asked before the server listens. */
export const socketsOf = memoized((server: Server): ReadonlySet<Socket> => {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  return sockets;
});
