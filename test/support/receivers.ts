/** A push service and a webhook on the loopback address. They check each signature, and decrypt each push message. */
import { createECDH, createHmac, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { decrypt } from 'http_ece';
import type { Time } from '../../src/util/time';
import { bodyOf, type Client } from './api';
import { query } from './postgres.cjs';
import { isOnPostgres } from './stores';
import { until } from './streams';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export type Reply = (response: ServerResponse) => unknown;

export const replyWith =
  (status: number, headers = {}, body = ''): Reply =>
  (response) =>
    response.writeHead(status, headers).end(body);

export const NO_REPLY: Reply = () => {};

/** It answers 201, unless a test has set another reply for that path. */
export function useReceiver() {
  const requests: Received[] = [];
  const replies = new Map<string, Reply>();
  const server = createServer(async (request, response) => {
    const received = { path: request.url!, headers: request.headers, body: await buffer(request) };
    requests.push(received);
    (replies.get(received.path) ?? replyWith(201))(response);
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterEach(() => {
    requests.length = 0;
    replies.clear();
  });
  afterAll(() => server.close().closeAllConnections());
  return {
    requests,
    replies,
    origin: () => `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    hangUp: () => server.closeAllConnections(),
    at: (path: string) => requests.filter((request) => request.path === path),
  };
}

export type Receiver = ReturnType<typeof useReceiver>;

const SECRET = Buffer.alloc(32, 'a secret for tests');
export const HOOK = '/hook';

/** Settings that send to that receiver, and to nothing else. They are read once it listens. */
export function sendingTo(receiver: Receiver) {
  return {
    SCRABBLE_WEBHOOK_SECRET: `whsec_${SECRET.toString('base64')}`,
    get SCRABBLE_PUSH_HOSTS() {
      return receiver.origin();
    },
    get SCRABBLE_WEBHOOK_URL() {
      return receiver.origin() + HOOK;
    },
  };
}

/** The signature is worked out from the standard, and not by the library that the server signs with. */
export function webhookPayloads(receiver: Receiver) {
  return receiver.at(HOOK).map(({ headers, body }) => {
    const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
    expect(headers['webhook-signature']).toBe(`v1,${createHmac('sha256', SECRET).update(signed).digest('base64')}`);
    return JSON.parse(String(body));
  });
}

function checkVapid(authorization: string | undefined, publicKey: string, audience: string) {
  const [, signed, claims, signature, key] = /^vapid t=([\w-]+\.([\w-]+))\.([\w-]+), k=(.+)$/.exec(authorization!)!;
  const point = Buffer.from(publicKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: signer, dsaEncoding: 'ieee-p1363' } as const;
  expect([key, verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url'))]).toEqual([
    publicKey,
    true,
  ]);
  const { exp, ...rest } = JSON.parse(Buffer.from(claims, 'base64url').toString());
  expect(rest).toEqual({ aud: audience, sub: expect.stringMatching(/^mailto:/) });
  const hoursLeft = (exp * 1000 - Date.now()) / 3_600_000;
  expect(hoursLeft > 0 && hoursLeft < 24).toBe(true);
}

export const SUBSCRIPTION_PATH = '/v1/players/me/push-subscription';

export function putSubscription(client: Client, subscription: object) {
  return client.request('put', SUBSCRIPTION_PATH).send(subscription);
}

export function newBrowserKeys() {
  const privateKey = createECDH('prime256v1');
  return {
    privateKey,
    keys: { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') },
  };
}

/** Subscribes as a browser does, and gives that browser. */
export async function subscribe(client: Client, receiver: Receiver) {
  const [path, { privateKey, keys }] = [`/push/${randomUUID()}`, newBrowserKeys()];
  const { publicKey } = bodyOf(await client.get('/v1/push-key'));
  const subscription = { endpoint: receiver.origin() + path, expirationTime: null, keys };
  bodyOf(await putSubscription(client, subscription));
  const messages = () =>
    receiver.at(path).map(({ headers, body }) => {
      checkVapid(headers.authorization, publicKey, receiver.origin());
      expect([headers['content-encoding'], body.length <= 4096]).toEqual(['aes128gcm', true]);
      return JSON.parse(decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }).toString());
    });
  return {
    path,
    subscription,
    messages,
    texts: () => messages().map(({ title, body }) => `${title} | ${body}`),
    types: () => messages().map(({ type }) => type),
    headers: () => receiver.at(path).map(({ headers }) => headers),
  };
}

/** The notifications that wait in a server's database. */
export async function queuedIn(location: string) {
  const select = 'SELECT * FROM notifications ORDER BY due_at';
  if (isOnPostgres) return query(location, select);
  const db = new Sqlite(location, { readonly: true });
  try {
    return db.prepare(select).all();
  } finally {
    db.close();
  }
}

/** After this, nothing more is on its way. */
export function allSent(location: string) {
  return until(async () => (await queuedIn(location)).length === 0);
}

const LEASE_MS = 30_000;

/** Waits until just that many notifications are queued, each having failed, and gives the time until each is tried again. */
export async function retryWaits(location: string, time: Time, count: number, attempts = 1) {
  let waits: number[] = [];
  await until(async () => {
    const rows = await queuedIn(location);
    waits = rows.map(({ due_at }) => due_at - time.now());
    const hasFailed = (row, index: number) => Number(row.attempts) === attempts && waits[index] !== LEASE_MS;
    return rows.length === count && rows.every(hasFailed);
  });
  return waits;
}
