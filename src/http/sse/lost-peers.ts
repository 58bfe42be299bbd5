/**
 * A client that loses its network sends no goodbye, and Linux goes on resending to it for a quarter of an hour. Node has
 * no option to shorten that, so the kernel's table is read for connections whose last write is going unanswered. Other
 * systems have no such table, and give up sooner by themselves.
 */
import { readFile } from 'node:fs/promises';
import { SocketAddress, type Server, type Socket } from 'node:net';
import { endianness } from 'node:os';
import { every, type Cancel, type Time } from '../../util/time';
import { socketsOf } from '../connections/sockets';

const SOCKET_TABLES = ['/proc/net/tcp', '/proc/net/tcp6'];
const CHECK_EVERY_MS = 5000;
/** Each wait is twice the last, from 0.2 s or more, so this many take over 6 s. */
const TRIES_UNTIL_LOST = 5;
/** A connection that is resending or probing: its local port, its peer, and its unanswered resends and probes. */
const TRYING = /^ *\d+: \w+:(\w{4}) (\w+):(\w{4}) 01 \S+ 0[14]:\w+ (\w{8}) +\d+ +(\d+)/gm;

type Ends = Pick<Socket, 'localPort' | 'remoteAddress' | 'remotePort'>;

function keyOf({ localPort = 0, remoteAddress = '', remotePort = 0 }: Ends): string {
  return `${localPort} ${remoteAddress.split('%')[0]} ${remotePort}`;
}

function addressFrom(hex: string): string {
  const bytes = Buffer.from(hex, 'hex');
  if (endianness() === 'LE') bytes.swap32();
  if (bytes.length === 4) return bytes.join('.');
  return new SocketAddress({ address: bytes.toString('hex').replace(/.{4}(?!$)/g, '$&:'), family: 'ipv6' }).address;
}

export function lostPeersIn(table: string): Ends[] {
  return Array.from(table.matchAll(TRYING))
    .filter((row) => Math.max(parseInt(row[4], 16), Number(row[5])) >= TRIES_UNTIL_LOST)
    .map(([, localPort, address, remotePort]) => ({
      localPort: parseInt(localPort, 16),
      remoteAddress: addressFrom(address),
      remotePort: parseInt(remotePort, 16),
    }));
}

/** Closes the server's connections to peers that have gone silent. */
export function watchForLostPeers(server: Server, time: Time): Cancel {
  const sockets = socketsOf(server);
  const check = async (): Promise<void> => {
    const tables = await Promise.all(SOCKET_TABLES.map((path) => readFile(path, 'latin1').catch(() => '')));
    const lost = new Set(tables.flatMap(lostPeersIn).map(keyOf));
    if (lost.size === 0) return;
    for (const socket of sockets) if (lost.has(keyOf(socket))) socket.destroy();
  };
  return every(time, CHECK_EVERY_MS, () => void (sockets.size > 0 && check()));
}
