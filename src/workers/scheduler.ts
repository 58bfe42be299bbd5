import { Refusal } from '../core/refusal';

export type Priority = 'move' | 'analysis';

/** Shares a fixed number of workers. Game moves go first, and one worker is always kept free of analysis. */
export class Scheduler {
  private readonly running: Record<Priority, number> = { move: 0, analysis: 0 };
  private readonly waiting: Record<Priority, (() => void)[]> = { move: [], analysis: [] };

  constructor(
    private readonly size: number,
    private readonly queueLimit: number,
  ) {}

  async run<T>(priority: Priority, task: () => Promise<T>): Promise<T> {
    if (!this.hasRoomFor(priority) && this.waiting[priority].length >= this.queueLimit) {
      throw new Refusal('busy', 'Too many searches are waiting. Try again in a moment.');
    }
    await new Promise<void>((start) => {
      this.waiting[priority].push(start);
      this.startWaiting();
    });
    try {
      return await task();
    } finally {
      this.running[priority] -= 1;
      this.startWaiting();
    }
  }

  private hasRoomFor(priority: Priority): boolean {
    const { move, analysis } = this.running;
    return move + analysis < this.size && (priority === 'move' || analysis < this.size - 1);
  }

  private startWaiting(): void {
    for (const priority of ['move', 'analysis'] as const) {
      while (this.waiting[priority].length > 0 && this.hasRoomFor(priority)) {
        this.running[priority] += 1;
        this.waiting[priority].shift()?.();
      }
    }
  }
}
