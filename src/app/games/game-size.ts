import {
  MAX_COMMENT_LENGTH,
  MAX_COMMENT_LINES,
  MAX_GAME_BYTES,
  MAX_GAME_CHANGES,
  MAX_GAME_TURNS,
} from '../../core/limits';
import { freeTextOf } from '../../formats/game-record';
import { variantOf } from '../../rules/variants';
import { Refusal, type FieldError } from '../../util/refusal';
import { nameError } from '../../util/text';
import type { Limits } from '../limits';
import type { Game, LoggedEvent } from './game';
import type { PreparedGame } from './new-game';

/** More than one change and every seat's resignation take. */
const ROOM_TO_END_BYTES = 32 * 1024;

/** Each comes once for a seat or a player at most. So does `resumed`, since such a game is not paused again. */
const ALWAYS_STORED = new Set<LoggedEvent['type']>(['resign', 'finish', 'account-made', 'player-erased', 'resumed']);

/** The first way in which a game is larger than this server allows. */
export function sizeErrorOf(game: PreparedGame, limits: Limits): FieldError | undefined {
  const { state, seats } = game;
  const comments = freeTextOf(game);
  const { layout, rackSize } = state.setup;
  const tileCount = state.seats.reduce((count, { rack }) => count + rack.length, state.bag.length);
  const longName = seats.findIndex(({ name }) => name !== undefined && nameError(name, limits.nameLength));
  if (variantOf(state.setup).boardShape === 'grid' && Math.max(layout.rows, layout.cols) > limits.boardSide) {
    return { field: 'layout', message: `must have at most ${limits.boardSide} rows and columns` };
  }
  if (rackSize > limits.rackSize) return { field: 'rackSize', message: `must be at most ${limits.rackSize}` };
  if (tileCount > limits.bagSize) return { field: 'bag', message: `must hold at most ${limits.bagSize} tiles` };
  if (comments.length > MAX_COMMENT_LINES || comments.join('').length > MAX_COMMENT_LENGTH) {
    return {
      field: 'comments and notes',
      message: `must be at most ${MAX_COMMENT_LINES} lines and ${MAX_COMMENT_LENGTH} characters`,
    };
  }
  if (longName < 0) return undefined;
  return { field: `seats.${longName}.name`, message: `must be at most ${limits.nameLength} characters long` };
}

export function limitReachedBy({ state, version, storedBytes }: Game): string | undefined {
  if (state.turns.length >= MAX_GAME_TURNS) return `${MAX_GAME_TURNS} turns`;
  if (version >= MAX_GAME_CHANGES) return `${MAX_GAME_CHANGES} changes`;
  return storedBytes >= MAX_GAME_BYTES - ROOM_TO_END_BYTES ? `${MAX_GAME_BYTES} stored bytes` : undefined;
}

/** Refuses to add to a game that is as long as one may be, unless it ends or resumes, or a player leaves it or changes. */
export function requireWithinSizeLimits(game: Game, events: readonly LoggedEvent[]): void {
  const reached = limitReachedBy(game);
  if (!reached || events.some(({ type }) => ALWAYS_STORED.has(type))) return;
  const isOver = game.state.status === 'finished';
  const advice = isOver ? 'Start a new one.' : 'Resign it, or export its position as CGP and import that.';
  throw new Refusal('too-large', `This game has reached the limit of ${reached}. ${advice}`);
}
