import { join } from 'node:path';
import supertest from 'supertest';
import { startServer, type RunningServer } from '../../src/cli/server';
import { readSettings } from '../../src/cli/settings';
import { temporaryFolder } from './files';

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

/** One caller of the server at `url()`. Bodies go as `curl -d` sends them. */
export class Client {
  constructor(
    readonly url: () => string,
    readonly token?: string,
  ) {}

  request(method: 'get' | 'post' | 'delete' | 'options', path: string) {
    const request = supertest(this.url())[method](path);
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

/** Runs a server for the tests of one file or block, and gives a caller with no token. */
export function useServer(environment: Record<string, string> = {}) {
  const faults: unknown[] = [];
  let server: RunningServer;
  beforeAll(async () => {
    const settings = readSettings({ PORT: '0', SCRABBLE_DB: join(temporaryFolder(), 'games.db'), ...environment });
    server = await startServer(settings, { info: () => {}, error: (fault) => faults.push(fault) });
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => server.close());
  return new Client(() => server.url);
}
