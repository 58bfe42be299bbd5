import type { Turn } from '../../rules/state/state';
import { Refusal } from '../../util/refusal';
import type { Player } from '../players/player';
import type { Recorder } from '../retries/recorder';
import type { Game } from './game';
import type { GameTransaction } from './game-transaction';

/** What a caller may demand of a game's version. Each has a refusal of its own. */
export interface VersionGuard {
  readonly expectedVersion?: number;
  /** The versions that the request's precondition admits. */
  readonly matchingVersions?: readonly number[];
}

export interface Sender {
  /** Left out for a caller with no token. */
  readonly player?: Player;
}

export interface CommandTarget<Result> extends Sender {
  readonly gameId: string;
  /** Set if the request has an `Idempotency-Key`. */
  readonly record?: Recorder<Result>;
}

export interface Command<Result = Update> extends CommandTarget<Result>, VersionGuard {
  readonly player: Player;
}

export type Decide<Result> = (transaction: GameTransaction) => Promise<Result> | Result;

/** The game after a command, and the turns that the command added. */
export interface Update {
  readonly game: Game;
  readonly turns: readonly Turn[];
}

export function requireVersion(game: Game, { expectedVersion, matchingVersions }: VersionGuard): void {
  if (matchingVersions?.includes(game.version) === false) {
    throw new Refusal(
      'precondition-failed',
      `If-Match holds no ETag of the game as it stands, at version ${game.version}. Read it again before you act.`,
    );
  }
  if (expectedVersion === undefined || expectedVersion === game.version) return;
  throw new Refusal(
    'stale-version',
    `The game has moved on, to version ${game.version}. Read it again before you act.`,
  );
}

export function recording<Result>(decide: Decide<Result>, record: Recorder<Result> | undefined): Decide<Result> {
  if (!record) return decide;
  return async (transaction) => {
    const result = await decide(transaction);
    await record(transaction.stores, result);
    return result;
  };
}

export function updateSince(before: Game, game: Game): Update {
  return { game, turns: game.state.turns.slice(before.state.turns.length) };
}
