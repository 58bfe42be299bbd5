import { EMPTY } from '../../../core/board';
import * as wordGraph from '../../../lexicon/word-graph';
import type { MoveList } from '../move-list';
import type { PlayRecorder } from '../play-recorder';
import type { SearchBoard } from '../search-board';
import type { Slot } from '../slots';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BACKWARD_ROOT_CELL, countBits, endsWord, FLAG_BITS, follow, HAS_SEPARATOR, lettersAfter, lowestLetter } =
  wordGraph;

/** Finds the plays on one span along the GADDAG. With many blanks, that is quicker than guessing at the word map. */
export class SpanWalker {
  private first: Slot = 0;
  private pivot: Slot = 0;
  private last: Slot = 0;
  private bound = -Infinity;

  constructor(
    private readonly board: SearchBoard,
    private readonly recorder: PlayRecorder,
    private readonly moves: MoveList,
  ) {}

  /** It starts where the fewest letters are allowed, and stops once a play has reached the span's `bound`. */
  fill(first: Slot, last: Slot, bound: number): void {
    const { allowed, graph } = this.board;
    this.first = this.pivot = first;
    this.last = last;
    this.bound = bound;
    for (let slot = first; slot <= last; slot++) {
      if (countBits(allowed[slot]) <= countBits(allowed[this.pivot])) this.pivot = slot;
    }
    this.tryLetters(this.pivot, graph[BACKWARD_ROOT_CELL], this.recorder.held, this.recorder.blanks);
  }

  private tryLetters(slot: Slot, arc: number, held: number, blanks: number): void {
    const { allowed, graph, letters } = this.board;
    const { balance, placed } = this.recorder;
    if (letters[slot] !== EMPTY) {
      this.goOn(slot, follow(graph, arc, letters[slot]), held, blanks);
      return;
    }
    let untried = lettersAfter(graph, arc) & allowed[slot] & (blanks > 0 ? -1 : held);
    for (; untried !== 0 && this.moves.floor < this.bound; untried &= untried - 1) {
      const letter = lowestLetter(untried);
      const left = --balance[letter];
      placed[slot] = letter;
      this.goOn(slot, follow(graph, arc, letter), left === 0 ? held ^ (1 << letter) : held, blanks - Number(left < 0));
      balance[letter] = left + 1;
    }
  }

  /** `arc` has just spelled `slot`. */
  private goOn(slot: Slot, arc: number, held: number, blanks: number): void {
    const { first, pivot, last } = this;
    if (slot === (pivot === last ? first : last)) {
      if (endsWord(arc)) this.recorder.record(first, last, blanks);
    } else if (slot !== first) this.tryLetters(slot > pivot ? slot + 1 : slot - 1, arc, held, blanks);
    else if (arc & HAS_SEPARATOR) this.tryLetters(pivot + 1, this.board.graph[(arc >> FLAG_BITS) - 1], held, blanks);
  }
}
