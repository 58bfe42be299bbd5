/**
 * Events hold outcomes: the tiles drawn, the words' scores, the bag's new order. Replaying them needs no randomness
 * and no lexicon. They are stored as they are, so a change to these shapes needs a migration.
 */
import type { Board, Placement, Run } from '../core/board';
import type { Tile } from '../core/tiles';

/** Where play begins. The first tile of the bag is drawn first. */
export interface Position {
  readonly board: Board;
  readonly racks: readonly (readonly Tile[])[];
  readonly scores: readonly number[];
  readonly bag: readonly Tile[];
  readonly toMove: number;
}

export interface ScoredWord extends Run {
  readonly score: number;
}

export interface ScoredPlay {
  readonly placements: readonly Placement[];
  /** The main word comes first. */
  readonly words: readonly ScoredWord[];
  readonly score: number;
  readonly bingo: boolean;
}

export type ForfeitReason = 'invalid-words' | 'misses-start' | 'not-connected';

export interface Result {
  readonly reason: 'out' | 'bag-empty' | 'stalemate' | 'resignation';
  readonly winners: readonly number[];
}

interface TurnBase {
  readonly seat: number;
  readonly score: number;
}

/** The events that are a turn in the history. */
export type TurnEvent =
  | (TurnBase & ScoredPlay & { readonly type: 'play'; readonly drawn: readonly Tile[] })
  | (TurnBase & {
      readonly type: 'exchange';
      readonly returned: readonly Tile[];
      readonly drawn: readonly Tile[];
      readonly bag: readonly Tile[];
    })
  | (TurnBase & { readonly type: 'pass' })
  | (TurnBase & { readonly type: 'forfeit'; readonly reason: ForfeitReason; readonly attempt: Run })
  | (TurnBase & { readonly type: 'resign'; readonly bag: readonly Tile[] })
  | (TurnBase & { readonly type: 'end-rack'; readonly counted: readonly Tile[] });

export type RulesEvent =
  | TurnEvent
  | { readonly type: 'start'; readonly position: Position }
  | { readonly type: 'shuffle'; readonly bag: readonly Tile[] }
  | { readonly type: 'finish'; readonly result: Result };

const TURN_TYPES: Readonly<Record<TurnEvent['type'], true>> = {
  play: true,
  exchange: true,
  pass: true,
  forfeit: true,
  resign: true,
  'end-rack': true,
};

export function isTurn(event: RulesEvent): event is TurnEvent {
  return event.type in TURN_TYPES;
}
