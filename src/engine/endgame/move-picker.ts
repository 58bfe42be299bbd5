import type { EndgamePosition } from './endgame-position';
import type { HeldRack } from './held-rack';
import * as lineMoves from './line-moves';
import type { MoveHeap } from './move-heap';
import { MoveOrder } from './move-order';
import * as moveStore from './move-store';
import { LINE_COUNT, Threats } from './threats';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { UNKNOWN_LIST } = lineMoves;
const { END, hasOutPlay, MOVE_FIELDS, NO_MOVE, NO_MOVES, OUT_END, PASS_MOVE, PLACES, SHAPE, USED } = moveStore;

const OUT_PLAYS_WATCHED = 10;
const EVERY_PLACE = -1;

/**
 * Finds the moves of a position that are worth trying. A move that leaves the opponent a play that goes out has a ceiling,
 * which is what it comes to after that play. Most moves are pruned by their ceiling, without being made.
 */
export class MovePicker {
  /** Each side's list for each line. */
  private readonly lists = new Int32Array(LINE_COUNT);
  private readonly otherLists = new Int32Array(LINE_COUNT);
  private readonly outPlays: Threats;
  private readonly moveOrder: MoveOrder;

  constructor(private readonly position: EndgamePosition) {
    this.outPlays = new Threats(position.board, OUT_PLAYS_WATCHED);
    this.moveOrder = new MoveOrder(position, this.lists, this.otherLists);
  }

  /** Lists the mover's plays, and gives the best that goes out, or `NO_MOVE`. It stops at one that scores `enough`. */
  list(own: HeldRack, enough: number): number {
    const { position, lists } = this;
    const { lines } = position.board;
    const { store } = position.lines;
    let best = NO_MOVE;
    for (let index = 0; index < lines.length; index++) {
      lists[index] = position.knownPlaysOn(lines[index], own);
      if (lists[index] > NO_MOVES && hasOutPlay(lists[index])) best = store.bestOutPlay(lists[index], best);
    }
    for (let index = 0; index < lines.length && (best === NO_MOVE || store.scores[best] < enough); index++) {
      if (lists[index] !== UNKNOWN_LIST) continue;
      lists[index] = position.playsOn(lines[index], own);
      if (hasOutPlay(lists[index])) best = store.bestOutPlay(lists[index], best);
    }
    return best;
  }

  /** After `list`: fills `choices` with the moves that play on and may beat `floor`. Gives the highest ceiling of the rest. */
  pick(own: HeldRack, other: HeldRack, mayPass: boolean, floor: number, choices: MoveHeap): number {
    // Only a pass is left, and making it costs no more than finding its ceiling.
    if (own.size === 1 || !this.hasPlays()) {
      choices.clear();
      if (mayPass) choices.add(PASS_MOVE, Infinity);
      return -Infinity;
    }
    // The lines that have not changed often hold enough to prune every move.
    if (this.findKnownOutPlays(other) > 0 && this.outPlays.count > 0) {
      this.outPlays.markSquares();
      const highest = this.collect(own, mayPass, floor, choices, 0);
      if (choices.count === 0) return highest;
    }
    this.findOtherOutPlays(other);
    this.outPlays.markSquares();
    return this.collect(own, mayPass, floor, choices, Infinity);
  }

  /** After `pick`. */
  order(own: HeldRack, other: HeldRack, beta: number, choices: MoveHeap): void {
    if (choices.count > 1) this.moveOrder.weigh(own, other, beta, choices);
    choices.order();
  }

  /** It stops soon after it has found more than `most`. */
  private collect(own: HeldRack, mayPass: boolean, floor: number, choices: MoveHeap, most: number): number {
    const { lists, outPlays } = this;
    const { lines } = this.position.board;
    const { scores, fields } = this.position.lines.store;
    const { faceValues } = own.whole;
    const penalty = 2 * own.faceValue;
    let highest = -Infinity;
    choices.clear();
    if (mayPass) {
      const ceiling = 0 - outPlays.bestLeftBy(0, 0) - penalty;
      if (ceiling > floor) choices.add(PASS_MOVE, ceiling);
      else highest = ceiling;
    }
    for (let index = 0; index < lines.length && choices.count <= most; index++) {
      const list = lists[index];
      if (list === NO_MOVES) continue;
      const lineCeiling = scores[list] - penalty - outPlays.bestLeftBy(lines[index], EVERY_PLACE);
      if (lineCeiling <= floor) {
        highest = Math.max(highest, lineCeiling);
        continue;
      }
      for (let move = fields[list * MOVE_FIELDS + OUT_END]; move < fields[list * MOVE_FIELDS + END]; move++) {
        const threat = outPlays.bestLeftBy(lines[index], fields[move * MOVE_FIELDS + PLACES]);
        const ceiling = scores[move] + 2 * faceValues[fields[move * MOVE_FIELDS + USED]] - penalty - threat;
        if (ceiling > floor) choices.add(move, ceiling);
        else highest = Math.max(highest, ceiling);
      }
    }
    return highest;
  }

  private hasPlays(): boolean {
    for (let index = 0; index < this.position.board.lines.length; index++)
      if (this.lists[index] !== NO_MOVES) return true;
    return false;
  }

  /** Gives how many lines would have to be read for the rest. */
  private findKnownOutPlays(other: HeldRack): number {
    const { position, otherLists } = this;
    const { lines } = position.board;
    let unknown = 0;
    this.outPlays.clear();
    for (let index = 0; index < lines.length; index++) {
      const list = (otherLists[index] = position.knownPlaysOn(lines[index], other));
      if (list === UNKNOWN_LIST) unknown += 1;
      else if (hasOutPlay(list)) this.watchOutPlays(list);
    }
    return unknown;
  }

  private findOtherOutPlays(other: HeldRack): void {
    const { position, otherLists } = this;
    const { lines } = position.board;
    for (let index = 0; index < lines.length; index++) {
      if (otherLists[index] !== UNKNOWN_LIST) continue;
      const list = (otherLists[index] = position.playsOn(lines[index], other));
      if (hasOutPlay(list)) this.watchOutPlays(list);
    }
  }

  private watchOutPlays(list: number): void {
    const { outPlays } = this;
    const { scores, fields } = this.position.lines.store;
    for (let move = list + 1; move < fields[list * MOVE_FIELDS + OUT_END]; move++) {
      if (scores[move] > outPlays.floor) outPlays.add(scores[move], fields[move * MOVE_FIELDS + SHAPE]);
    }
  }
}
