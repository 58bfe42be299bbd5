import {
  MAX_COMMENT_LENGTH,
  MAX_COMMENT_LINES,
  MAX_GAME_BYTES,
  MAX_GAME_CHANGES,
  MAX_GAME_TURNS,
} from '../core/limits';
import { Refusal, type FieldError } from '../core/refusal';
import { nameFault } from '../core/text';
import { remarksOf } from '../formats/record';
import { isStrip } from '../rules/strip';
import type { Game, GameEvent } from './game';
import type { Draft } from './new-game';

/** The caps that an operator may change. */
export interface Limits {
  readonly bodyBytes: number;
  readonly fileBytes: number;
  readonly boardSide: number;
  readonly rackSize: number;
  readonly bagSize: number;
  readonly nameLength: number;
  readonly chatLength: number;
  readonly chatPerMinute: number;
  /** Null where there is no limit. */
  readonly requestsPerMinute: number | null;
  readonly streams: number;
  readonly streamsPerAddress: number;
  readonly queuedSearches: number;
  readonly searchMs: number;
  readonly thinkMs: number;
  /** Null keeps games for ever. */
  readonly keepDays: number | null;
}

export const MAX_PAGE_SIZE = 100;
export const MAX_RESULTS = 5000;
export const MAX_MOVE_OFFSET = 1_000_000;
export const MAX_CHAT_MESSAGES = 10_000;

/** The first way in which a game is larger than this server allows. */
export function excessOf(draft: Draft, limits: Limits): FieldError | undefined {
  const { state, seats } = draft;
  const comments = remarksOf(draft);
  const { layout, rackSize } = state.setup;
  const tileCount = state.seats.reduce((count, { rack }) => count + rack.length, state.bag.length);
  const longName = seats.findIndex(({ name }) => name !== undefined && nameFault(name, limits.nameLength));
  if (!isStrip(state.setup) && Math.max(layout.rows, layout.cols) > limits.boardSide) {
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

/** Refuses to add to a game that is as long as one may be, unless a seat leaves it or it ends. */
export function requireRoom({ state, version, storedBytes }: Game, events: readonly GameEvent[]): void {
  const reached =
    (state.turns.length >= MAX_GAME_TURNS && `${MAX_GAME_TURNS} turns`) ||
    (version >= MAX_GAME_CHANGES && `${MAX_GAME_CHANGES} changes`) ||
    (storedBytes >= MAX_GAME_BYTES && `${MAX_GAME_BYTES} stored bytes`);
  if (!reached || events.some(({ type }) => type === 'resign' || type === 'finish')) return;
  const advice = 'Resign it, or export its position as CGP and import that.';
  throw new Refusal('too-large', `This game has reached the limit of ${reached}. ${advice}`);
}
