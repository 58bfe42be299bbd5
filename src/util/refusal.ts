export type IllegalMoveCode =
  | 'off-board'
  | 'square-occupied'
  | 'no-tiles'
  | 'not-in-line'
  | 'gap'
  | 'incomplete-word'
  | 'tiles-not-in-rack'
  | 'misses-start'
  | 'not-connected'
  | 'word-too-short'
  | 'invalid-words'
  | 'bag-too-small';

export type RefusalCode =
  | IllegalMoveCode
  | 'invalid-request'
  | 'unauthorized'
  | 'bad-credentials'
  | 'forbidden'
  | 'account-required'
  | 'seat-reserved'
  | 'fair-play'
  | 'hidden-information'
  | 'not-found'
  | 'method-not-allowed'
  | 'precondition-failed'
  | 'range-not-satisfiable'
  | 'not-your-turn'
  | 'game-not-started'
  | 'game-started'
  | 'game-finished'
  | 'game-not-finished'
  | 'paused'
  | 'handle-taken'
  | 'account-exists'
  | 'name-taken'
  | 'table-full'
  | 'nothing-to-challenge'
  | 'nothing-to-undo'
  | 'chat-off'
  | 'round-open'
  | 'tournament-over'
  | 'tournament-full'
  | 'too-few-entrants'
  | 'stale-version'
  | 'request-in-progress'
  | 'idempotency-key-reused'
  | 'lexicon-unavailable'
  | 'too-large'
  | 'rate-limited'
  | 'busy'
  | 'invalid-file'
  | 'invalid-position'
  | 'not-representable';

export interface FieldError {
  readonly field: string;
  readonly message: string;
}

export interface RefusalDetails {
  readonly errors?: FieldError[];
  readonly words?: string[];
  readonly line?: number;
  readonly retryAfterSeconds?: number;
}

/** A request that cannot be carried out. Its message is for the player, and nothing has changed. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, ...codes: RefusalCode[]): error is Refusal {
  return error instanceof Refusal && codes.includes(error.code);
}

export function invalidFields(errors: FieldError[]): Refusal {
  const detail = errors.map(({ field, message }) => `${field} ${message}.`).join(' ');
  return new Refusal('invalid-request', detail, { errors });
}

/** `message` goes on from the field's name: "must be at least 1". */
export function invalidField(field: string, message: string): Refusal {
  return invalidFields([{ field, message }]);
}

export function invalidFile(line: number, cause: string): Refusal {
  return new Refusal('invalid-file', `Line ${line}: ${cause}`, { line });
}

export function invalidPosition(cause: string): Refusal {
  return new Refusal('invalid-position', cause);
}

/** What `read` gives, or else its refusal. */
export function attempt<T>(read: () => T): T | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Runs `read`, and blames whatever it refuses on that line of a file. */
export function atLine<T>(line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal && error.code !== 'invalid-file' ? invalidFile(line, error.message) : error;
  }
}

export function notRepresentable(file: string, what: string): Refusal {
  return new Refusal('not-representable', `${file} cannot hold ${what}. Use format=json.`);
}

/** The caller has hung up, so nobody reads this. As a refusal, it stays out of the error log. */
export function requestAborted(): Refusal {
  return new Refusal('busy', 'The work was given up, because its caller had gone.');
}

export function serverStopping(): Refusal {
  return new Refusal('busy', 'The server is stopping. Try again in a moment.');
}
