/** The addresses at which other machines can reach this server. */
import { BlockList, isIP, type AddressInfo } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Request } from 'express';
import type { Addresses } from './schemas/server';

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

const LINK_LOCAL = /^(?:169\.254\.|fe[89ab])/i;
/** Proxies add the first kind, and a browser adds `Origin` for another site's script. */
const RELAY_HEADER = /^(?:forwarded|via|x-forwarded-.*|x-real-ip|origin)$/;
/** Home networks come first. Addresses in 172 are mostly those of containers. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!172\.)\d+\./, /^172\./, /:/];

function isLoopback(address: string): boolean {
  return isIP(address) > 0 && LOOPBACK.check(address, isIP(address) === 6 ? 'ipv6' : 'ipv4');
}

function isFromThisMachine({ app, headers, socket }: Request): boolean {
  if (app.get('trust proxy') || Object.keys(headers).some((name) => RELAY_HEADER.test(name))) return false;
  const host = (headers.host ?? '').toLowerCase().replace(/:\d+$|[[\]]/g, '');
  return isLoopback(socket.remoteAddress ?? '') && (host === 'localhost' || isLoopback(host));
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function reachableUrls(
  { address: bound, port }: AddressInfo,
  interfaces: readonly Pick<NetworkInterfaceInfo, 'address' | 'family'>[],
): string[] {
  const rankOf = (address: string): number => LIKELIEST_FIRST.findIndex((pattern) => pattern.test(address));
  return interfaces
    .filter(({ address, family }) => bound === '::' || bound === address || (bound === '0.0.0.0' && family === 'IPv4'))
    .map(({ address }) => address)
    .filter((address) => !isLoopback(address) && !LINK_LOCAL.test(address))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .map((address) => urlOf(address, port));
}

/** A public server must not publish its inner addresses, so only its own machine is told them. */
export function addressesFor(request: Request, listening: AddressInfo): Addresses {
  const interfaces = isFromThisMachine(request) ? Object.values(networkInterfaces()).flatMap((each) => each ?? []) : [];
  return { urls: reachableUrls(listening, interfaces), localOnly: isLoopback(listening.address) };
}
