/**
 * Events hold outcomes: the tiles drawn, the words' scores, the bag's new order. Replaying them needs no randomness
 * and no lexicon. They are stored as they are, so a change to these shapes needs a migration.
 */
import type { Board, Placement, Run } from '../../core/board';
import type { Tile } from '../../core/tiles';

/** The tiles that are not on the board, and who is to move. The first tile of the bag is drawn first. */
export interface RacksAndBag {
  readonly racks: readonly (readonly Tile[])[];
  /** For each rack that a file gave only in part: that part. The rest of it was drawn at random. */
  readonly named?: readonly (readonly Tile[] | null)[];
  readonly bag: readonly Tile[];
  readonly toMove: number;
}

/** Where play begins. */
export interface Position extends RacksAndBag {
  readonly board: Board;
  readonly scores: readonly number[];
  readonly scorelessTurns?: number;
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

/** Why a seat had to resign. */
export const RESIGN_REASONS = ['time', 'idle', 'challenge'] as const;

export type ResignReason = (typeof RESIGN_REASONS)[number];

/** A director ends a game for these, and nothing in its turns need show why. */
export const RULING_REASONS = ['forfeit', 'adjudication'] as const;

export const END_REASONS = [
  'out',
  'bag-empty',
  'stalemate',
  'no-room',
  'resignation',
  'time',
  'challenge',
  ...RULING_REASONS,
] as const;

export interface Result {
  readonly reason: (typeof END_REASONS)[number];
  readonly winners: readonly number[];
}

export interface Ruling extends Result {
  readonly reason: (typeof RULING_REASONS)[number];
}

export function isRuling(result: { readonly reason: string } | null | undefined): result is Ruling {
  return RULING_REASONS.some((reason) => reason === result?.reason);
}

export interface Annotations {
  readonly notes?: readonly string[];
  /** Lines of a GCG file that mean nothing here, and are kept for its export. */
  readonly pragmas?: readonly string[];
}

/** What a record says of a turn that was played elsewhere. */
export interface RecordedDetails extends Annotations {
  /** As much of the rack as it names. */
  readonly rack: readonly Tile[];
  /** False too for a rack that cannot have been the one that was played from. */
  readonly rackComplete: boolean;
  /** It stands even if the scores do not add up to it. */
  readonly total: number;
  /** It gives only the number of tiles that were exchanged. */
  readonly countOnly?: boolean;
}

interface TurnBase {
  readonly seat: number;
  readonly score: number;
  readonly recorded?: RecordedDetails;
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
  | (TurnBase & {
      readonly type: 'withdrawn';
      readonly challenger: number;
      readonly word: Run;
      readonly bag: readonly Tile[];
    })
  | (TurnBase & { readonly type: 'challenge-bonus'; readonly challenger: number })
  | (TurnBase & { readonly type: 'challenge-penalty' })
  | (TurnBase & { readonly type: 'challenge-lost' })
  | (TurnBase & { readonly type: 'resign'; readonly reason?: ResignReason; readonly bag: readonly Tile[] })
  | (TurnBase & { readonly type: 'time-penalty' })
  | (TurnBase & { readonly type: 'end-rack'; readonly counted: readonly Tile[] });

export type RulesEvent =
  | TurnEvent
  | { readonly type: 'start'; readonly position: Position }
  /** Between the turns of a record, the hidden tiles are moved to agree with it. */
  | (RacksAndBag & { readonly type: 'redeal' })
  /** `onTurn` is given where a player asked for it. */
  | { readonly type: 'shuffle'; readonly onTurn?: number; readonly bag: readonly Tile[] }
  /** `words` is given where the challenger named those that it doubted. */
  | { readonly type: 'challenge-failed'; readonly challenger: number; readonly words?: readonly (readonly Tile[])[] }
  /** Time that the seat on turn has used. */
  | { readonly type: 'elapsed'; readonly ms: number }
  | { readonly type: 'finish'; readonly result: Result };

/** A move passes the turn on. An adjustment only changes a score. */
const TURN_KINDS: Readonly<Record<TurnEvent['type'], 'move' | 'adjustment' | 'other'>> = {
  play: 'move',
  exchange: 'move',
  pass: 'move',
  forfeit: 'move',
  'challenge-lost': 'move',
  withdrawn: 'other',
  resign: 'other',
  'challenge-bonus': 'adjustment',
  'challenge-penalty': 'adjustment',
  'time-penalty': 'adjustment',
  'end-rack': 'adjustment',
};

export function isTurn(event: RulesEvent): event is TurnEvent {
  return event.type in TURN_KINDS;
}

export function isMove(event: RulesEvent): boolean {
  return isTurn(event) && TURN_KINDS[event.type] === 'move';
}

export function isAdjustment(event: RulesEvent): boolean {
  return isTurn(event) && TURN_KINDS[event.type] === 'adjustment';
}

/** The rules added this event to the one before it, so play cannot stop between the two. */
export function isConsequence(event: RulesEvent): boolean {
  if (event.type === 'resign') return event.reason === 'challenge';
  return isAdjustment(event) || ['challenge-lost', 'redeal', 'finish'].includes(event.type);
}
