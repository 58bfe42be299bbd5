export const Z_95 = 1.96;

/** Student's t for 95%, from one degree of freedom on. Beyond these, a series is within 0.2%. */
const FIRST_T_95 = [12.706, 4.303, 3.182, 2.776];

function t95(freedom: number): number {
  return FIRST_T_95.at(freedom - 1) ?? Z_95 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
}

/** How a figure's mean over the two games of a pair varies. Games may come in any order. */
export class PairMeans {
  count = 0;
  private readonly halves = new Map<number, number>();
  private sum = 0;
  private squares = 0;

  get variance(): number {
    return (this.squares - this.sum ** 2 / this.count) / (this.count - 1);
  }

  /** Half the width of the mean's 95% interval, which takes two pairs. */
  get margin(): number | undefined {
    return this.count < 2 ? undefined : t95(this.count - 1) * Math.sqrt(Math.max(this.variance, 0) / this.count);
  }

  add(game: number, value: number): void {
    const pair = game >> 1;
    const other = this.halves.get(pair);
    if (other === undefined) {
      this.halves.set(pair, value);
      return;
    }
    this.halves.delete(pair);
    this.count += 1;
    this.sum += (value + other) / 2;
    this.squares += ((value + other) / 2) ** 2;
  }
}
