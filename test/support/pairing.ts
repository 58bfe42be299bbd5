import { seededRandom, shuffled } from '../../src/core/random';
import { BYE, forfeitScore, playedScore, roundsLeftInCycle, type Format, type PairingRecord } from '../../src/pairing';
import { pairRound } from '../../src/pairing/pair-round';

export const keyOf = (ids: readonly string[]) => ids.toSorted().join();

/** A tournament with seeded results, and nothing but its pairings. */
export class PlayedField {
  readonly entrants: { id: string; isActive: boolean }[] = [];
  readonly rounds: PairingRecord[][] = [];
  readonly random;

  constructor(
    readonly format: Format,
    size: number,
    readonly seed = 1,
  ) {
    this.random = seededRandom(seed, size);
    while (this.entrants.length < size) this.enter();
  }

  get active() {
    return this.entrants.filter(({ isActive }) => isActive).map(({ id }) => id);
  }

  get pairings() {
    return this.rounds.flat().map(({ entrants }) => entrants);
  }

  get games() {
    return this.pairings.filter((ids) => ids.length === 2);
  }

  get roundsLeft() {
    return roundsLeftInCycle(this);
  }

  enter() {
    this.entrants.push({ id: `p${this.entrants.length}`, isActive: true });
  }

  /** Someone enters late, withdraws or comes back. At least two stay. */
  change() {
    if (this.random(3) === 0 && this.entrants.length < 256) return this.enter();
    const entrant = this.entrants[this.random(this.entrants.length)];
    entrant.isActive = !entrant.isActive || this.active.length <= 2;
  }

  pair({ kept = [] as string[][], roundCount = undefined as number | undefined } = {}) {
    const { format, entrants, rounds, seed } = this;
    return [...kept, ...pairRound({ format, entrants, rounds, kept, seed, roundCount })];
  }

  /** Up to `count` games between entrants who have not met, as a director might choose them. */
  chooseGames(count: number) {
    const met = new Set(this.games.map(keyOf));
    const drawn = shuffled(this.active, this.random);
    const games = Array.from({ length: drawn.length >> 1 }, (_, table) => drawn.slice(2 * table, 2 * table + 2));
    return games.filter((game) => !met.has(keyOf(game))).slice(0, count);
  }

  /** Records a round, which must hold every active entrant once. */
  play(round = this.pair()) {
    expect(round.flat().sort().join()).toBe(keyOf(this.active));
    this.rounds.push(round.map((entrants) => ({ entrants, score: entrants.length === 1 ? BYE : this.result() })));
    return round;
  }

  /** Each entrant's first moves less their second moves. */
  balances() {
    const balances = Object.fromEntries(this.entrants.map(({ id }) => [id, 0]));
    for (const [first, second] of this.games) {
      balances[first]++;
      balances[second]--;
    }
    return balances;
  }

  worstBalance() {
    return Math.max(...Object.values(this.balances()).map(Math.abs));
  }

  private result() {
    const scores = [300 + 10 * this.random(12), 300 + 10 * this.random(12)];
    return this.random(10) === 0 ? forfeitScore(scores, [this.random(2)]) : playedScore(scores);
  }
}

/** Every way to split an even number of items into pairs. */
export function* splitsIntoPairs<T>([first, ...rest]: readonly T[]): Generator<T[][]> {
  if (first === undefined) yield [];
  for (const other of rest) {
    for (const split of splitsIntoPairs(rest.filter((each) => each !== other))) yield [[first, other], ...split];
  }
}
