import * as packing from '../movegen/packed-move';
import { MAX_SUBSETS } from '../movegen/rack';
import type { EndgamePosition } from './endgame-position';
import type { HeldRack } from './held-rack';
import type { MoveHeap } from './move-heap';
import * as moveStore from './move-store';
import { Threats } from './threats';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { END, MOVE_FIELDS, PASS_MOVE, PLACES, SHAPE, USED } = moveStore;
const { startOf } = packing;

const REPLIES_WATCHED = 6;
// These were fitted to the cost of proving self-play endgames.
/** What tiles that can go out next turn are worth: shares of the best and the second way, and a bonus for having two. */
const OUT_PLAY = { best: 0.7, second: 0.3, twoWays: 5 };
/** The share of two more plays' scores that counts, for tiles that need both to go out. */
const SHARE_OF_TWO_PLAYS = 0.5;
/** Of the points by which a move seems to beat what is needed, this share counts. */
const SHARE_OF_SURPLUS = 0.5;
/** In their place it gains by how short its proof should be, in full once it has this surplus. */
const SAFE_SURPLUS = 20;
const SHORT_PROOF = { twoWaysOut: 30, oneWayOut: 5, outInTwo: 5, eachTileKept: -4 };

/**
 * Guesses what each move is worth. Any move that is good enough refutes as well as the best one, so among those it prefers
 * the one that ends the game soonest, whose proof is the smallest.
 */
export class MoveOrder {
  private readonly replies: Threats;
  /** For each subset of the mover's rack: its best play, and its best that does not touch that one. */
  private readonly bestPlays = new Int32Array(MAX_SUBSETS);
  private readonly secondPlays = new Int32Array(MAX_SUBSETS);
  /** For each subset, the top score of two plays that use it up, or -1 until that is needed. */
  private readonly twoPlayScores = new Float64Array(MAX_SUBSETS);

  /** The arrays hold each side's list for each line. */
  constructor(
    private readonly position: EndgamePosition,
    private readonly lists: Int32Array,
    private readonly otherLists: Int32Array,
  ) {
    this.replies = new Threats(position.board, REPLIES_WATCHED);
  }

  /** Sets each choice's promise. */
  weigh(own: HeldRack, other: HeldRack, beta: number, { moves, ceilings, promises, count }: MoveHeap): void {
    this.findReplies(other);
    this.findBestPlays(own);
    const { bestPlays, secondPlays, replies } = this;
    const { scores, fields } = this.position.lines.store;
    const { faceValues, sizes } = own.whole;
    const otherValue = other.faceValue;
    for (let choice = 0; choice < count; choice++) {
      const move = moves[choice];
      const at = move * MOVE_FIELDS;
      const kept = own.held - fields[at + USED];
      let out = bestPlays[kept];
      let second = secondPlays[kept];
      if (second !== PASS_MOVE && this.touch(move, second)) second = PASS_MOVE;
      if (out !== PASS_MOVE && this.touch(move, out)) {
        out = second;
        second = PASS_MOVE;
      }
      let outlook: number;
      let shortness: number;
      if (out === PASS_MOVE) {
        const twoPlays = this.twoPlayScore(own, kept);
        outlook = SHARE_OF_TWO_PLAYS * twoPlays - faceValues[kept];
        shortness = SHORT_PROOF.eachTileKept * sizes[kept] + (twoPlays > 0 ? SHORT_PROOF.outInTwo : 0);
      } else {
        outlook = otherValue + OUT_PLAY.best * scores[out];
        if (second !== PASS_MOVE) outlook += OUT_PLAY.second * scores[second] + OUT_PLAY.twoWays;
        shortness = second === PASS_MOVE ? SHORT_PROOF.oneWayOut : SHORT_PROOF.twoWaysOut;
      }
      const reply = Math.max(replies.bestLeftBy(startOf(fields[at + SHAPE]), fields[at + PLACES]), replies.floor, 0);
      const estimate = Math.min(scores[move] + outlook - reply, ceilings[choice]);
      const surplus = Math.max(estimate - beta, 0);
      promises[choice] = estimate - (1 - SHARE_OF_SURPLUS) * surplus + Math.min(surplus / SAFE_SURPLUS, 1) * shortness;
    }
  }

  private findReplies(other: HeldRack): void {
    const { replies, otherLists } = this;
    const { scores, fields } = this.position.lines.store;
    const { faceValues } = other.whole;
    replies.clear();
    for (let index = 0; index < this.position.board.lines.length; index++) {
      const list = otherLists[index];
      if (scores[list] <= replies.floor) continue;
      for (let move = list + 1; move < fields[list * MOVE_FIELDS + END]; move++) {
        const gain = scores[move] + faceValues[fields[move * MOVE_FIELDS + USED]];
        if (gain > replies.floor) replies.add(gain, fields[move * MOVE_FIELDS + SHAPE]);
      }
    }
    replies.markSquares();
  }

  private findBestPlays({ held }: HeldRack): void {
    const { bestPlays, secondPlays, lists } = this;
    const { scores, fields } = this.position.lines.store;
    bestPlays.fill(PASS_MOVE, 0, held + 1);
    secondPlays.fill(PASS_MOVE, 0, held + 1);
    this.twoPlayScores.fill(-1, 0, held + 1);
    for (let index = 0; index < this.position.board.lines.length; index++) {
      const list = lists[index];
      for (let move = list + 1; move < fields[list * MOVE_FIELDS + END]; move++) {
        const used = fields[move * MOVE_FIELDS + USED];
        if (scores[move] < scores[secondPlays[used]]) continue;
        const best = bestPlays[used];
        if (best !== PASS_MOVE && this.touch(move, best)) {
          if (scores[move] > scores[best]) bestPlays[used] = move;
        } else if (scores[move] < scores[best]) secondPlays[used] = move;
        else {
          secondPlays[used] = best;
          bestPlays[used] = move;
        }
      }
    }
  }

  private twoPlayScore({ masks }: HeldRack, kept: number): number {
    const { twoPlayScores, bestPlays } = this;
    if (twoPlayScores[kept] >= 0) return twoPlayScores[kept];
    const { scores } = this.position.lines.store;
    let best = 0;
    for (let first = 1; 2 * first <= kept; first++) {
      if (bestPlays[first] === PASS_MOVE || (masks[first] & ~masks[kept]) !== 0) continue;
      const second = bestPlays[kept - first];
      if (second !== PASS_MOVE) best = Math.max(best, scores[bestPlays[first]] + scores[second]);
    }
    return (twoPlayScores[kept] = best);
  }

  /** Roughly: whether the tiles of two plays would meet. */
  private touch(move: number, other: number): boolean {
    const { fields } = this.position.lines.store;
    const line = startOf(fields[move * MOVE_FIELDS + SHAPE]) >> 5;
    const otherLine = startOf(fields[other * MOVE_FIELDS + SHAPE]) >> 5;
    const places = fields[move * MOVE_FIELDS + PLACES];
    const otherPlaces = fields[other * MOVE_FIELDS + PLACES];
    if (line === otherLine) return ((places | (places << 1) | (places >> 1)) & otherPlaces) !== 0;
    const areParallel = (line ^ otherLine) < 32;
    if (areParallel) return Math.abs(line - otherLine) === 1 && (places & otherPlaces) !== 0;
    // The three places of each line around the square where they cross.
    const here = places >> (otherLine - 1);
    const there = otherPlaces >> (line - 1);
    return ((here & 2) !== 0 && (there & 7) !== 0) || ((here & 7) !== 0 && (there & 2) !== 0);
  }
}
