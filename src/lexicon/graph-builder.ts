import { MAX_LETTERS } from '../core/tiles';
import { NodeTable } from './node-table';
import { BACKWARD_ROOT_CELL, ENDS_WORD, FORWARD_ROOT_CELL, NO_ARC, type WordGraph } from './word-graph';

/** Words end to end, one letter to a byte, with `WORD_BREAK` before and after each. */
export type PackedWords = Uint8Array;

export const WORD_BREAK = 255;

const SEPARATOR = MAX_LETTERS;
const END = MAX_LETTERS + 1;
const SYMBOL_COUNT = MAX_LETTERS + 2;

/**
 * Builds the graph without a trie or a sorted list. The paths through a node are grouped by their next symbol, each
 * group becomes a child, and the node is stored unless an equal one already is.
 *
 * A path is never spelled out. It is the offset of its first letter in the packed words, from which it reads
 * backwards to the word's start, and then on from that offset to the word's end.
 */
class GraphBuilder {
  private readonly nodes = new NodeTable();
  private readonly paths: Int32Array;
  private readonly spare: Int32Array;
  private readonly symbols: Uint8Array;
  /** For each offset, the length of its word up to and including it. */
  private readonly prefixLengths: Uint8Array;
  private readonly scratch: { groupEnds: Int32Array; arcs: Int32Array }[] = [];
  private isForward = false;

  constructor(private readonly words: PackedWords) {
    this.paths = new Int32Array(words.length);
    this.spare = new Int32Array(words.length);
    this.symbols = new Uint8Array(words.length);
    this.prefixLengths = new Uint8Array(words.length);
    for (let offset = 1; offset < words.length; offset++) {
      if (words[offset] !== WORD_BREAK) this.prefixLengths[offset] = this.prefixLengths[offset - 1] + 1;
    }
  }

  build(): WordGraph {
    const backward = this.buildRoot((prefixLength) => prefixLength > 0);
    this.isForward = true;
    const forward = this.buildRoot((prefixLength) => prefixLength === 1);
    const graph = this.nodes.toSharedArray();
    graph[FORWARD_ROOT_CELL] = forward;
    graph[BACKWARD_ROOT_CELL] = backward;
    return graph;
  }

  private buildRoot(startsPath: (prefixLength: number) => boolean): number {
    let count = 0;
    this.prefixLengths.forEach((prefixLength, offset) => {
      if (startsPath(prefixLength)) this.paths[count++] = offset;
    });
    return this.buildNode(0, count, 0);
  }

  private symbolAt(path: number, depth: number): number {
    return this.isForward ? this.forwardSymbol(path, depth) : this.backwardSymbol(path, depth);
  }

  private forwardSymbol(path: number, depth: number): number {
    const letter = this.words[path + depth];
    return letter === WORD_BREAK ? END : letter;
  }

  private backwardSymbol(path: number, depth: number): number {
    const prefixLength = this.prefixLengths[path];
    if (depth < prefixLength) return this.words[path - depth];
    if (depth > prefixLength) return this.forwardSymbol(path, depth - prefixLength);
    return this.words[path + 1] === WORD_BREAK ? END : SEPARATOR;
  }

  /** Returns the arc to the node that the paths from `from` to `to` reach after `depth` symbols. */
  private buildNode(from: number, to: number, depth: number): number {
    this.scratch[depth] ??= { groupEnds: new Int32Array(SYMBOL_COUNT), arcs: new Int32Array(MAX_LETTERS) };
    const { groupEnds, arcs } = this.scratch[depth];
    this.groupBySymbol(from, to, depth, groupEnds);

    let mask = 0;
    let arcCount = 0;
    let separator = NO_ARC;
    let flags = 0;
    for (let start = from; start < to;) {
      const symbol = this.symbolAt(this.paths[start], depth);
      const end = groupEnds[symbol];
      if (symbol === END) flags = ENDS_WORD;
      else if (symbol === SEPARATOR) separator = this.buildNode(start, end, depth + 1);
      else {
        mask |= 1 << symbol;
        arcs[arcCount++] = this.buildNode(start, end, depth + 1);
      }
      start = end;
    }
    return this.nodes.intern(mask, arcs, separator) | flags;
  }

  /** A counting sort. It leaves in `groupEnds` where each symbol's paths end. */
  private groupBySymbol(from: number, to: number, depth: number, groupEnds: Int32Array): void {
    const { paths, spare, symbols } = this;
    if (to - from === 1) {
      groupEnds[this.symbolAt(paths[from], depth)] = to;
      return;
    }
    groupEnds.fill(0);
    for (let index = from; index < to; index++) {
      spare[index] = paths[index];
      symbols[index] = this.symbolAt(paths[index], depth);
      groupEnds[symbols[index]] += 1;
    }
    for (let symbol = 0, start = from; symbol < SYMBOL_COUNT; symbol++) {
      const size = groupEnds[symbol];
      groupEnds[symbol] = start;
      start += size;
    }
    for (let index = from; index < to; index++) paths[groupEnds[symbols[index]]++] = spare[index];
  }
}

/** The words may repeat and come in any order: the same set always gives the same graph. */
export function buildWordGraph(words: PackedWords): WordGraph {
  return new GraphBuilder(words).build();
}
