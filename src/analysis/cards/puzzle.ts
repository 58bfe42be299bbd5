/** A mistake as a position to solve. */
import { squareAt } from '../../core/layout';
import { blankAs, type Tile } from '../../core/tiles';
import { PASS, type Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { cgpLine } from '../../formats/cgp/line';
import { parseTiles } from '../../formats/notation';
import type { Lexicon, LexiconRef } from '../../lexicon/lexicon';
import { maxExchangeSize } from '../../rules/moves/actions';
import type { Setup } from '../../rules/setup';
import { shownTiles } from '../../rules/state/shown-tiles';
import { standingPlays } from '../../rules/state/state';
import { variantOf } from '../../rules/variants';
import { choiceOf, moveTried, type ChosenTurn } from '../review/choices';
import type { ReviewInput } from '../review/input';
import type { TurnReview, Verdict } from '../review/review';
import { roundedPoints } from '../review/rounding';
import type { SpelledMove } from '../spelled-move';

/** How far a move falls short of the best. */
export interface Loss {
  readonly equityLost: number;
  /** Null where the method gives no chance of winning. */
  readonly winLost: number | null;
}

/** It is stored as it is, so it may only gain optional fields. It holds no tile that the mover could not see. */
export interface Puzzle {
  readonly lexicon: LexiconRef;
  readonly scenario: Omit<Scenario, 'lexicon'>;
  /** A CGP line. Null on a strip. */
  readonly position: string | null;
  /** The squares of the newest play on the board. */
  readonly lastPlay: readonly number[];
  /** Only on a strip, whose tiles alone do not show them. */
  readonly wordStarts?: number[];
  readonly canExchange: boolean;
  readonly method: Verdict['method'];
  readonly best: Move;
  readonly bestEquity: number;
  readonly mistake: Loss & {
    /** What the turn came to, and so what the loss is of. Null for an exchange of unknown tiles. */
    readonly move: Move | null;
    /** The play that did not stand, where that is why `move` is a pass. */
    readonly withdrawn?: Move;
    readonly invalidWords: string[];
  };
}

export type JudgedTurn = TurnReview & { readonly winLost?: number | null };

/** A mistake is clear from either of these on. */
export const CLEAR = { points: 8, win: 0.04 };
/** An answer may lose half of what makes a mistake clear. */
export const MARGIN = { points: CLEAR.points / 2, win: CLEAR.win / 2 };

export function isClearMistake({ equityLost, winLost }: JudgedTurn): boolean {
  return (equityLost ?? 0) >= CLEAR.points || (winLost ?? 0) >= CLEAR.win;
}

function unspell(
  { layout, tileSet }: Setup,
  { type, score, tiles = [], words = [], exchanged = [] }: SpelledMove,
): Move {
  if (type === 'exchange') return { type, score: 0, tiles: parseTiles('exchanged', tileSet, exchanged) };
  if (type === 'pass') return PASS;
  const placements = tiles.map(({ letter, blank, ...cell }) => {
    const tile = tileSet.letters.indexOf(letter);
    return { square: squareAt(layout, cell), tile: blank ? blankAs(tile) : tile };
  });
  return { type, score, placements, direction: words[0].direction };
}

/** Undefined where the review names no best move. */
export function puzzleOf(input: ReviewInput, turn: ChosenTurn, judged: JudgedTurn): Puzzle | undefined {
  const { method, best, equityLost, winLost = null, invalidWords } = judged;
  if (!best || equityLost === null) return undefined;
  const { before } = turn;
  const { scenario: whole, seat, position, move, isCountOnly } = choiceOf(input, turn);
  const { lexicon, ...scenario } = whole;
  // A record may give the rack in the order of the word that was missed.
  const rack = scenario.rack.toSorted((a, b) => a - b);
  const rackOf = (each: number): readonly Tile[] => (each === seat ? rack : shownTiles(before, each));
  const plays = standingPlays(before).flatMap(({ event }) => (event.type === 'play' ? event : []));
  const tried = moveTried(turn);
  return {
    lexicon: { id: lexicon.id, revision: lexicon.revision },
    scenario: { ...scenario, rack },
    position: position && cgpLine(before, rackOf, input.operations),
    lastPlay: plays.at(-1)?.placements.map(({ square }) => square) ?? [],
    wordStarts: variantOf(input.setup).wordsCross ? undefined : plays.map(({ words }) => words[0].square),
    canExchange: maxExchangeSize(input.setup, scenario.bagCount) > 0,
    method,
    best: unspell(input.setup, best),
    bestEquity: best.equity,
    mistake: {
      move: isCountOnly ? null : move,
      withdrawn: tried.type === move.type ? undefined : tried,
      invalidWords,
      equityLost: roundedPoints(equityLost),
      winLost,
    },
  };
}

export function scenarioIn({ scenario }: Puzzle, lexicon: Lexicon): Scenario {
  return { ...scenario, lexicon };
}
