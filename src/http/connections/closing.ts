import type { Server } from 'node:http';
import type { Socket } from 'node:net';

const GRACE_MS = 5000;
const SWEEP_MS = 20;

/** Gives a function that closes the server, once the requests in hand have been answered or a few seconds have passed. */
export function gracefulCloser(server: Server): () => Promise<void> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  // Browsers keep connections open after a request, and open some in advance. Node would wait for both kinds.
  const dropIdle = (): void => {
    server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
  return async () => {
    const sweep = setInterval(dropIdle, SWEEP_MS);
    const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
    await new Promise((closed) => server.close(closed));
    clearInterval(sweep);
    clearTimeout(deadline);
  };
}
