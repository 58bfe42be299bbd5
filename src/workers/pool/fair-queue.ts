/** Who an item is for, from the widest group to the narrowest, such as an address, a player and a game. */
export type Sender = readonly string[];

export interface Ticket<Item> {
  readonly item: Item;
  readonly costMs: number;
  /** From the whole queue down to the item's own. */
  readonly groups: readonly Group<Item>[];
}

class Group<Item> {
  readonly members = new Map<string | Item, Group<Item>>();
  /** The time that each member would have had by now, if work could be split without end. */
  evenShareMs = 0;
  waiting = 0;
  waitingMs = 0;
  running = 0;
  /** Only the group of a single item has one, while that waits. */
  ticket: Ticket<Item> | undefined;

  /** `usedMs` is on the scale of the parent's `evenShareMs`. */
  constructor(public usedMs = 0) {}

  get isIdle(): boolean {
    return this.waiting + this.running === 0;
  }

  get waitingMembers(): Group<Item>[] {
    return [...this.members.values()].filter(({ waiting }) => waiting > 0);
  }

  /** A member earns no credit while it is idle. */
  enter(key: string | Item): Group<Item> {
    const member = this.members.get(key) ?? new Group<Item>();
    if (member.isIdle) member.usedMs = Math.max(member.usedMs, this.evenShareMs);
    this.members.set(key, member);
    return member;
  }

  /** The item of the member that would have used the least once it had run. */
  next(): Ticket<Item> | undefined {
    let [first, firstEndMs] = [this.ticket, Infinity];
    for (const member of this.members.values()) {
      const ticket = member.waiting > 0 ? member.next() : undefined;
      if (ticket && member.usedMs + ticket.costMs < firstEndMs)
        [first, firstEndMs] = [ticket, member.usedMs + ticket.costMs];
    }
    return first;
  }

  /** An idle member is remembered until the others have caught up with it. */
  forgetIdleMembers(): void {
    for (const [key, member] of this.members) {
      if (member.isIdle && (this.isIdle || member.usedMs <= this.evenShareMs)) this.members.delete(key);
    }
  }
}

/**
 * Hierarchical weighted fair queueing. Time is shared evenly among the widest groups, each group's share among its members,
 * and so on down. Of those that have used the same, the cheaper item goes first, so a crowd of new senders with costly items
 * does not delay a cheap one.
 */
export class FairQueue<Item> {
  private readonly root = new Group<Item>();

  get waitingCount(): number {
    return this.root.waiting;
  }

  get runningCount(): number {
    return this.root.running;
  }

  /** `costMs` is what the item is expected to take. */
  add(sender: Sender, costMs: number, item: Item): Ticket<Item> {
    const groups = [this.root];
    for (const key of [...sender, item]) groups.push(groups[groups.length - 1].enter(key));
    const ticket = { item, costMs, groups };
    groups[groups.length - 1].ticket = ticket;
    for (const group of groups) {
      group.waiting += 1;
      group.waitingMs += costMs;
    }
    return ticket;
  }

  /** The item whose turn it is. It counts as running until `finish`. */
  take(): Ticket<Item> | undefined {
    const ticket = this.root.next();
    if (!ticket) return undefined;
    this.endWait(ticket);
    for (const group of ticket.groups) {
      group.running += 1;
      group.usedMs += ticket.costMs;
    }
    return ticket;
  }

  /** Charges what the item took, in place of what it was expected to. */
  finish({ groups, costMs }: Ticket<Item>, tookMs: number): void {
    for (const group of groups.toReversed()) {
      group.running -= 1;
      group.usedMs += tookMs - costMs;
      group.evenShareMs += tookMs / Math.max(group.members.size, 1);
      group.forgetIdleMembers();
    }
  }

  /** For an item that still waits. */
  remove(ticket: Ticket<Item>): void {
    this.endWait(ticket);
    for (const group of ticket.groups.toReversed()) group.forgetIdleMembers();
  }

  /** The item to refuse when the queue is full: at each level, from the member with the most items, or else the most work. */
  mostCrowded(): Ticket<Item> | undefined {
    let group = this.root;
    while (group.waiting > 0 && !group.ticket) {
      group = group.waitingMembers.reduce((most, member) =>
        (member.waiting - most.waiting || Math.round(member.waitingMs - most.waitingMs)) >= 0 ? member : most,
      );
    }
    return group.ticket;
  }

  /** The part of the time that is due to a running item, if those that wait are each to have theirs. */
  shareOf({ groups }: Ticket<Item>): number {
    return groups.slice(1).reduce((share, group, parent) => {
      const others = groups[parent].waitingMembers.filter((member) => member !== group);
      return share / (1 + others.length);
    }, 1);
  }

  /** Whether, at the first level where their senders differ, more items wait or run on the side of `ticket`. */
  outnumbers(ticket: Ticket<Item>, other: Ticket<Item>): boolean {
    const level = ticket.groups.findIndex((group, index) => group !== other.groups[index]);
    const [own, others] = [ticket.groups[level], other.groups[level]];
    return own.waiting + own.running > others.waiting + others.running;
  }

  private endWait({ groups, costMs }: Ticket<Item>): void {
    groups[groups.length - 1].ticket = undefined;
    for (const group of groups) {
      group.waiting -= 1;
      group.waitingMs -= costMs;
    }
  }
}
