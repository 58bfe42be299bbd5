import os from 'node:os';
import type { Request } from 'express';
import { addressesFor } from '../../../src/http/addresses';

const ADDRESSES = ['127.0.0.1', '172.17.0.1', '169.254.3.4', '10.0.0.7', '192.168.1.20', '::1', 'fe80::1', 'fd00::5'];

beforeEach(() => {
  const all = ADDRESSES.map((address) => ({ address, family: address.includes(':') ? 'IPv6' : 'IPv4' }));
  jest.spyOn(os, 'networkInterfaces').mockReturnValue({ all: all as os.NetworkInterfaceInfo[] });
});
afterEach(() => jest.restoreAllMocks());

function ask(address: string, { remoteAddress = '127.0.0.1', headers = {}, trustsProxy = false } = {}) {
  const request = {
    app: { get: () => trustsProxy },
    headers: { host: 'localhost:3000', ...headers },
    socket: { remoteAddress },
  };
  return addressesFor(request as unknown as Request, { address, family: '', port: 3000 });
}

test.each([
  ['0.0.0.0', ['192.168.1.20', '10.0.0.7', '172.17.0.1'], false],
  ['::', ['192.168.1.20', '10.0.0.7', '172.17.0.1', '[fd00::5]'], false],
  ['10.0.0.7', ['10.0.0.7'], false],
  ['127.0.0.1', [], true],
  ['::1', [], true],
])('a server on %s is reached at %j', (address, hosts, localOnly) => {
  expect(ask(address)).toEqual({ urls: hosts.map((host) => `http://${host}:3000`), localOnly });
});

test.each([{ remoteAddress: '::ffff:127.0.0.1' }, { remoteAddress: '::1', headers: { host: '[::1]:3000' } }])(
  '%j is this machine',
  (caller) => expect(ask('0.0.0.0', caller).urls).toHaveLength(3),
);

test.each([
  { remoteAddress: '192.168.1.21' },
  { trustsProxy: true },
  { headers: { 'x-forwarded-for': '127.0.0.1' } },
  { headers: { forwarded: 'for=127.0.0.1' } },
  { headers: { host: 'scrabble.example' } },
  { headers: { origin: 'https://other.example' } },
])('%j is told no address', (caller) => {
  expect(ask('0.0.0.0', caller)).toEqual({ urls: [], localOnly: false });
});
