import { ANY_LETTER } from '../../core/tiles';
import * as wordGraph from '../../lexicon/word-graph';
import { LETTER_BITS } from './packed-move';
import type { Slot } from './slots';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BACKWARD_ROOT_CELL, endsWord, follow, FORWARD_ROOT_CELL, lettersAfter, lowestLetter } = wordGraph;

/** A gap among this few letters is named exactly by one integer. These are also the gaps that most letters fit. */
const MAX_REMEMBERED_LETTERS = 5;
const INDEX_BITS = 12;
const FIELDS = 4;

/** Works out which letters may fill an empty slot, given the tiles on either side of it. */
export class CrossSetBuilder {
  /** The letters that join both sides into a word. */
  joiners = 0;
  /** The letters that come before the tiles on the right, in some word. */
  leadIns = 0;
  /** The letters that come next in a word that begins with the tiles on the left. */
  leadOuts = 0;

  private readonly remembered = new Int32Array(FIELDS << INDEX_BITS);
  private graph: wordGraph.WordGraph = new Int32Array();

  constructor(private readonly letters: Int32Array) {}

  use(graph: wordGraph.WordGraph): void {
    if (graph !== this.graph) this.remembered.fill(0);
    this.graph = graph;
  }

  /** The tiles run from `first` to `last`, but for the `gap`. */
  read(first: Slot, gap: Slot, last: Slot): void {
    if (last - first > MAX_REMEMBERED_LETTERS) {
      this.walkGraph(first, gap, last);
      return;
    }
    const { letters, remembered } = this;
    let name = 1;
    for (let slot = first; slot <= last; slot++) if (slot !== gap) name = (name << LETTER_BITS) | letters[slot];
    name = (name << 3) | (gap - first);
    const at = (Math.imul(name, 0x9e3779b1) >>> (32 - INDEX_BITS)) * FIELDS;
    if (remembered[at] === name) {
      this.joiners = remembered[at + 1];
      this.leadIns = remembered[at + 2];
      this.leadOuts = remembered[at + 3];
      return;
    }
    this.walkGraph(first, gap, last);
    remembered[at] = name;
    remembered[at + 1] = this.joiners;
    remembered[at + 2] = this.leadIns;
    remembered[at + 3] = this.leadOuts;
  }

  private walkGraph(first: Slot, gap: Slot, last: Slot): void {
    const { graph, letters } = this;
    let backward = graph[BACKWARD_ROOT_CELL];
    for (let slot = last; slot > gap; slot--) backward = follow(graph, backward, letters[slot]);
    const forward = this.spell(graph[FORWARD_ROOT_CELL], first, gap - 1);
    this.leadIns = last === gap ? ANY_LETTER : lettersAfter(graph, backward);
    this.leadOuts = first === gap ? ANY_LETTER : lettersAfter(graph, forward);
    this.joiners = first === last ? ANY_LETTER : 0;
    if (first === last) return;
    for (let untried = this.leadIns & this.leadOuts; untried !== 0; untried &= untried - 1) {
      const letter = lowestLetter(untried);
      const arc =
        first === gap ? follow(graph, backward, letter) : this.spell(follow(graph, forward, letter), gap + 1, last);
      if (endsWord(arc)) this.joiners |= 1 << letter;
    }
  }

  private spell(from: number, first: Slot, last: Slot): number {
    let arc = from;
    for (let slot = first; slot <= last; slot++) arc = follow(this.graph, arc, this.letters[slot]);
    return arc;
  }
}
