/** Requests typed by the contract, with the token on them, and their failures as errors. */
import createClient, { type Client } from 'openapi-fetch';
import type { Problem } from './api';
import { ApiError, ConnectionError } from './errors';
import type { paths } from './generated/contract';
import { KeyedSender, type PendingKeys } from './keyed-sender';

/** Holds the player's token. The client fills it in for a new player or on signing in, and empties it on signing out. */
export interface Keyring {
  token?: string;
}

export interface ClientOptions {
  /** Where the server is, such as `http://localhost:3000`. */
  readonly url: string;
  /** Give `{ token }` to be a player that exists already. */
  readonly keyring?: Keyring;
  /** In place of the global one. */
  readonly fetch?: (request: Request) => Promise<Response>;
  /** How often a change is sent again after a lost answer, or a 502, 503 or 504, before the call fails. 4 by default. */
  readonly retries?: number;
  /** Give one that is stored, to repeat a call safely after a reload or a restart. */
  readonly pendingKeys?: PendingKeys;
}

interface Answer<Data> {
  readonly data?: Data;
  readonly error?: unknown;
  readonly response: Response;
}

/** Longer than any search waits and runs by default. A connection that has died in silence would hang for ever. */
const ANSWER_MS = 60_000;
/** They take a few seconds in all, which a person will wait and a restart needs. */
const RETRIES = 4;

/** Sending it again would not help, as it may after a proxy's other errors. */
const REFUSED_BY_PROXY: Problem = {
  status: 413,
  code: 'too-large',
  title: 'The request is over a limit',
  detail: 'The request is too large for the proxy in front of the server.',
};

function isProblem(body: unknown): body is Problem {
  const { status, code, detail } = (body ?? {}) as Partial<Problem>;
  return typeof status === 'number' && typeof code === 'string' && typeof detail === 'string';
}

export class Transport {
  readonly url: string;
  readonly keyring: Keyring;
  /** Every route by its path. These give `{ data, error }` rather than throwing. */
  readonly routes: Client<paths>;
  /** Sends a request as it is, with no token. */
  protected readonly send: (request: Request) => Promise<Response>;
  private readonly sender: KeyedSender;

  constructor({
    url,
    keyring = {},
    fetch: send = fetch,
    retries = RETRIES,
    pendingKeys = { list: [] },
  }: ClientOptions) {
    this.url = url.replace(/\/+$/, '');
    this.keyring = keyring;
    this.send = (request): Promise<Response> => send(request);
    this.sender = new KeyedSender(retries, pendingKeys);
    this.routes = createClient<paths>({ baseUrl: this.url, fetch: (request) => send(this.signed(request)) });
  }

  /** Gives the answer's body, or throws an `ApiError` or a `ConnectionError`. */
  protected async expect<Data>(request: Promise<Answer<Data>>): Promise<Data> {
    const { data, error, response } = await request.catch((cause: unknown) => {
      const what = cause instanceof SyntaxError ? 'does not answer as a scrabble-server' : 'cannot be reached';
      throw new ConnectionError(`The server at ${this.url} ${what}.`, { cause });
    });
    if (response.ok) return data as Data;
    if (isProblem(error)) throw new ApiError(error, 1000 * (Number(response.headers.get('Retry-After')) || 0));
    if (response.status === REFUSED_BY_PROXY.status) throw new ApiError(REFUSED_BY_PROXY);
    throw new ConnectionError(`${this.url} answered ${response.status}, and not as a scrabble-server does.`);
  }

  /** `expect` for a request that changes something. It must send `headers`. `KeyedSender` explains `subject`. */
  protected change<Data>(
    subject: string | undefined,
    request: (headers: Record<string, string>) => Promise<Answer<Data>>,
  ): Promise<Data> {
    return this.sender.send(subject, (key) => this.expect(request({ 'Idempotency-Key': key })));
  }

  /** The options of a request that must be answered in time. A `signal` among them may end it sooner. */
  protected timed<const Options extends object>(options: Options, searchMs = 0): Options & { signal: AbortSignal } {
    const { signal } = options as { signal?: AbortSignal };
    const timeout = AbortSignal.timeout(ANSWER_MS + Math.max(searchMs | 0, 0));
    return { ...options, signal: signal ? AbortSignal.any([signal, timeout]) : timeout };
  }

  /** `timed`, for a request about that game. */
  protected about<Options extends object>(
    id: string,
    options: Options,
  ): Options & { params: { path: { id: string } } } {
    return this.timed({ ...options, params: { path: { id } } });
  }

  private signed(request: Request): Request {
    const { token } = this.keyring;
    if (token) request.headers.set('Authorization', `Bearer ${token}`);
    return request;
  }
}
