import { emptySide, type GameResult, type SideResult } from './match';
import { PairMeans, Z_95 } from './pair-means';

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
  private readonly pairWins = new PairMeans();
  private readonly pairSpreads = new PairMeans();

  get winRate(): number {
    return this.wins / this.games;
  }

  /** The 95% interval. The games of a pair are not independent, so they count for as many as their spread is worth. */
  get interval(): [number, number] {
    const { winRate } = this;
    const { count: pairs, variance } = this.pairWins;
    const isKnown = pairs >= MIN_PAIRS_FOR_A_VARIANCE && variance > 0;
    return wilsonInterval(winRate, isKnown ? (pairs * winRate * (1 - winRate)) / variance : this.games);
  }

  /** The first side's mean lead at the end of a game. */
  get spread(): number {
    return (this.sides[0].score - this.sides[1].score) / this.games;
  }

  /** The 95% interval, if there are pairs enough for one. */
  get spreadInterval(): [number, number] | null {
    const { margin } = this.pairSpreads;
    return margin === undefined ? null : [this.spread - margin, this.spread + margin];
  }

  add(game: number, { win, sides }: GameResult): void {
    this.games += 1;
    this.wins += win;
    sides.forEach((side, index) => {
      for (const key of Object.keys(side) as (keyof SideResult)[]) this.sides[index][key] += side[key];
    });
    this.pairWins.add(game, win);
    this.pairSpreads.add(game, sides[0].score - sides[1].score);
  }
}
