import { emptySide, type GameResult, type SideResult } from './match';

const Z_95 = 1.96;
/** With fewer pairs, their own spread is too poor a guide. */
const MIN_PAIRS_FOR_A_VARIANCE = 30;

/** The Wilson interval, which stays sound for few games and for rates near 0 or 1. */
function wilsonInterval(rate: number, games: number): [number, number] {
  const weight = Z_95 ** 2 / games;
  const centre = (rate + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight);
  return [Math.max(centre - reach, 0), Math.min(centre + reach, 1)];
}

/** Adds up the results of paired games, in whatever order they come. */
export class MatchTally {
  games = 0;
  readonly sides = [emptySide(), emptySide()];
  private wins = 0;
  private readonly halfPairs = new Map<number, number>();
  private pairs = 0;
  private pairSum = 0;
  private pairSquares = 0;

  get winRate(): number {
    return this.wins / this.games;
  }

  /** The 95% interval. The games of a pair are not independent, so they count for as many as their spread is worth. */
  get interval(): [number, number] {
    const { pairs, winRate } = this;
    const variance = (this.pairSquares - this.pairSum ** 2 / pairs) / (pairs - 1);
    const isKnown = pairs >= MIN_PAIRS_FOR_A_VARIANCE && variance > 0;
    return wilsonInterval(winRate, isKnown ? (pairs * winRate * (1 - winRate)) / variance : this.games);
  }

  add(game: number, { win, sides }: GameResult): void {
    this.games += 1;
    this.wins += win;
    sides.forEach((side, index) => {
      for (const key of Object.keys(side) as (keyof SideResult)[]) this.sides[index][key] += side[key];
    });
    const pair = game >> 1;
    const otherWin = this.halfPairs.get(pair);
    if (otherWin === undefined) {
      this.halfPairs.set(pair, win);
      return;
    }
    this.halfPairs.delete(pair);
    this.pairs += 1;
    this.pairSum += (win + otherWin) / 2;
    this.pairSquares += ((win + otherWin) / 2) ** 2;
  }
}
