import type { Socket } from 'node:net';

const SENDS_AT_A_TIME = 100;

const held = new Set<Socket>();

function sendSome(): void {
  let count = 0;
  for (const socket of held) {
    if (count++ === SENDS_AT_A_TIME) break;
    held.delete(socket);
    socket.uncork();
  }
  if (held.size > 0) setImmediate(sendSome);
}

/** Holds back what is written to the socket until its turn comes. A move that thousands watch then delays no request. */
export function batchWrites(socket: Socket): void {
  if (held.has(socket)) return;
  if (held.size === 0) setImmediate(sendSome);
  held.add(socket);
  socket.cork();
}
