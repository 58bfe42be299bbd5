/** A game as the server holds it: the rules' state, and who sits where. */
import type { Level } from '../bots/levels';
import type { GameRecord } from '../formats/record';
import type { LexiconRef } from '../lexicon/lexicon';
import type { Result, RulesEvent } from '../rules/events';
import type { Setup } from '../rules/setup';
import { replay, type Status } from '../rules/state';
import { lastScoreOf } from '../rules/view';

export type Seat =
  | { readonly kind: 'human'; readonly name: string; readonly playerId: string }
  | { readonly kind: 'computer'; readonly name: string; readonly level: Level };

/** The first event of every log. Like the rules' events it is stored as it is, so a change needs a migration. */
export interface Created {
  readonly type: 'created';
  readonly ownerId: string;
  readonly lexicon: LexiconRef;
  readonly setup: Setup;
  readonly seats: readonly Seat[];
  readonly seed?: number;
  readonly fixedDraw: boolean;
  readonly comments: readonly string[];
}

export type Log = readonly [Created, ...RulesEvent[]];

export interface Stamp {
  readonly id: string;
  readonly version: number;
  readonly createdAt: number;
}

export interface Game extends Stamp, GameRecord {
  readonly ownerId: string;
  readonly seats: readonly Seat[];
  readonly fixedDraw: boolean;
}

/** What a listing shows. It is stored beside the log, and holds nothing hidden but the players' ids. */
export interface Summary {
  readonly ownerId: string;
  readonly status: Status;
  readonly variant: Setup['variant'];
  readonly lexicon: string;
  readonly tileSet: string;
  readonly seats: readonly (Seat & { score: number; out: boolean; lastScore: number | null })[];
  readonly toMove: number | null;
  readonly bagCount: number;
  readonly turnCount: number;
  readonly result: Result | null;
}

export function gameFromLog({ id, version, createdAt }: Stamp, [created, ...events]: Log): Game {
  const { ownerId, lexicon, setup, seats, seed, fixedDraw, comments } = created;
  return { id, version, createdAt, ownerId, lexicon, seats, seed, fixedDraw, comments, ...replay(setup, events) };
}

export function summaryOf({ ownerId, lexicon, seats, state }: Game): Summary {
  return {
    ownerId,
    status: state.status,
    variant: state.setup.variant,
    lexicon: lexicon.id,
    tileSet: state.setup.tileSet.id,
    seats: seats.map((seat, index) => {
      const { score, out } = state.seats[index];
      return { ...seat, score, out, lastScore: lastScoreOf(state, index) };
    }),
    toMove: state.status === 'active' ? state.toMove : null,
    bagCount: state.bag.length,
    turnCount: state.turns.length,
    result: state.result,
  };
}
