import { countBits, FIRST_NODE_CELL, FLAG_BITS, HAS_SEPARATOR, NO_ARC, type WordGraph } from './word-graph';

const INITIAL_SIZE = 1 << 10;

/** The cells of a graph being built. It stores each distinct node once, which is what minimises the graph. */
export class NodeTable {
  private cells = new Int32Array(INITIAL_SIZE);
  private cellCount = FIRST_NODE_CELL;
  /** An open-addressed hash set of the arcs to every stored node. */
  private slots = new Int32Array(INITIAL_SIZE);
  private nodeCount = 0;

  /** Returns the arc to the node with these letters, arcs and separator. */
  intern(mask: number, arcs: Int32Array, separator: number): number {
    if (mask === 0 && separator === NO_ARC) return NO_ARC;
    const start = this.cellCount;
    const candidate = this.append(mask, arcs, separator);
    const slot = this.slotFor(candidate);
    if (this.slots[slot] !== NO_ARC) {
      this.cellCount = start;
      return this.slots[slot];
    }
    this.slots[slot] = candidate;
    if (++this.nodeCount * 2 > this.slots.length) this.growSlots();
    return candidate;
  }

  /** The memory is shared, so that worker threads search the graph without copying it. */
  toSharedArray(): WordGraph {
    const graph = new Int32Array(new SharedArrayBuffer(this.cellCount * Int32Array.BYTES_PER_ELEMENT));
    graph.set(this.cells.subarray(0, this.cellCount));
    return graph;
  }

  private append(mask: number, arcs: Int32Array, separator: number): number {
    if (this.cellCount + arcs.length + 2 > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    if (separator !== NO_ARC) this.cells[this.cellCount++] = separator;
    const node = this.cellCount;
    this.cells[this.cellCount++] = mask;
    for (let index = 0, count = countBits(mask); index < count; index++) this.cells[this.cellCount++] = arcs[index];
    return (node << FLAG_BITS) | (separator === NO_ARC ? 0 : HAS_SEPARATOR);
  }

  /** The slot that holds a node equal to this one, or else the free slot where it belongs. */
  private slotFor(arc: number): number {
    const { cells, slots } = this;
    const node = arc >> FLAG_BITS;
    const first = arc & HAS_SEPARATOR ? -1 : 0;
    const last = countBits(cells[node]);
    let hash = first;
    for (let index = first; index <= last; index++) {
      hash = Math.imul(hash ^ cells[node + index], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot];
      if (other === NO_ARC) return slot;
      if ((other & HAS_SEPARATOR) !== (arc & HAS_SEPARATOR)) continue;
      let index = first;
      while (index <= last && cells[(other >> FLAG_BITS) + index] === cells[node + index]) index++;
      if (index > last) return slot;
    }
  }

  private growSlots(): void {
    const previous = this.slots;
    this.slots = new Int32Array(previous.length * 2);
    for (const arc of previous) {
      if (arc !== NO_ARC) this.slots[this.slotFor(arc)] = arc;
    }
  }
}
