import supertest from 'supertest';
import { startServer, type RunningServer } from '../../src/server/server';
import { readSettings, type Settings } from '../../src/server/settings';
import type { Time } from '../../src/util/time';
import { WorkerPool } from '../../src/workers/pool/pool';
import { breachBy } from './contract';
import { newDatabase } from './stores';

/** With the browsers' own push services off the list, no test can send to one. */
export const NO_REAL_PUSH = { SCRABBLE_PUSH: 'listed' };

// Warming up takes a second of a core, and most servers here never search. The others begin it with their first job.
const { warmUp } = WorkerPool.prototype;
WorkerPool.prototype.warmUp = function (this: WorkerPool, setup) {
  const { run } = this;
  this.run = (...job) => {
    this.run = run;
    warmUp.call(this, setup);
    return this.run(...job);
  };
};

export function expectProblem(response: supertest.Response, status: number, code: string) {
  expect([response.status, response.body]).toEqual([status, expect.objectContaining({ status, code })]);
  expect(response.type).toBe('application/problem+json');
  expect([response.body.title, response.body.detail]).toEqual([expect.any(String), expect.any(String)]);
  return response.body;
}

export function bodyOf(response: supertest.Response) {
  if (!response.ok) throw new Error(`${response.status}: ${response.text}`);
  return response.type === 'application/json' ? response.body : response.text;
}

/** Turns without their times, which a file does not hold. */
export const untimed = (turns: object[]) => turns.map((turn) => ({ ...turn, madeAt: undefined }));

/** One caller of the server at `url()`. Bodies go as `curl -d` sends them, and every answer must keep the contract. */
export class Client {
  constructor(
    readonly url: () => string,
    readonly token?: string,
  ) {}

  request(method: 'get' | 'post' | 'put' | 'patch' | 'delete' | 'options', path: string) {
    const request = supertest(this.url())[method](path);
    request.expect((response) => {
      const breach = breachBy(method, path, response);
      if (breach) throw new Error(`${method} ${path} gave ${response.status}, and ${breach}`);
    });
    return this.token ? request.auth(this.token, { type: 'bearer' }) : request;
  }

  get(path: string) {
    return this.request('get', path);
  }

  post(path: string, body?: unknown) {
    return this.request('post', path)
      .type('form')
      .send(typeof body === 'string' || body === undefined ? body : JSON.stringify(body));
  }

  create(options?: object) {
    return this.open('/v1/games', options);
  }

  load(file: string, query = '') {
    return this.open(`/v1/games/import${query}`, file);
  }

  async join(id: string, body: object) {
    return new Client(this.url, (await this.at(id).act('join', body)).token).at(id);
  }

  /** A table that has started, with a player of their own in each seat: P0, P1 and so on. */
  async table(seatCount: number, options: object = {}) {
    const seats = [{ kind: 'human', name: 'P0' }, ...Array(seatCount - 1).fill({ kind: 'open' })];
    const players: Handle[] = [await this.create({ seats, ...options })];
    while (players.length < seatCount) players.push(await this.join(players[0].id, { name: `P${players.length}` }));
    for (const player of players) await player.act('ready');
    return players;
  }

  /** This caller's handle on a game. `act` and `read` expect success; `try` and `get` give the response. */
  at(id: string) {
    const path = `/v1/games/${id}`;
    return {
      id,
      path,
      client: this as Client,
      try: (action: string, body?: object) => this.post(`${path}/${action}`, body),
      act: async (action: string, body?: object) => bodyOf(await this.post(`${path}/${action}`, body)),
      get: (tail = '') => this.get(path + tail),
      read: async (tail = '') => bodyOf(await this.get(path + tail)),
    };
  }

  private async open(path: string, body: unknown) {
    const { game, token, warnings } = bodyOf(await this.post(path, body));
    return { ...new Client(this.url, token).at(game.id), game, warnings };
  }
}

export type Handle = ReturnType<Client['at']>;

/** Runs a server for the tests of one file or block, and gives a caller with no token. */
export function useServer(environment: Record<string, string> = {}, time?: Time, database = () => newDatabase()) {
  const errors: unknown[] = [];
  let settings: Settings;
  let server: RunningServer;
  const warnings: string[] = [];
  const log = {
    info() {},
    request() {},
    warn: (message) => warnings.push(message),
    error: (error) => errors.push(error),
  };
  const start = async () => {
    server = await startServer(settings, log, time);
    // A restart keeps the address, so that clients can find their way back.
    settings = { ...settings, port: Number(new URL(server.url).port) };
  };
  beforeAll(async () => {
    settings = readSettings({ PORT: '0', ...NO_REAL_PUSH, SCRABBLE_DB: await database(), ...environment });
    await start();
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => server.close());
  return Object.assign(new Client(() => server.url), {
    warnings,
    async restart(whileDown?: () => unknown) {
      await server.close();
      await whileDown?.();
      await start();
    },
  });
}
