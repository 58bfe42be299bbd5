// Fits Elo ratings to a set of matches: the Bradley-Terry model, by Zermelo's iteration.

/** Each side of a match is given this much of a win, so that a level that never wins still has a finite rating. */
const PRIOR_WIN = 0.01;
const TOLERANCE = 1e-10;
const MAX_ROUNDS = 1_000_000;

/** `matches` are `{ a, b, games, winRateA }`, and must link every level to the anchor. Gives a rating for each level. */
export function fitRatings(matches, anchor, anchorRating) {
  const sides = matches.flatMap(({ a, b, games, winRateA }) => [
    { level: a, opponent: b, games: games + 2 * PRIOR_WIN, wins: games * winRateA + PRIOR_WIN },
    { level: b, opponent: a, games: games + 2 * PRIOR_WIN, wins: games * (1 - winRateA) + PRIOR_WIN },
  ]);
  const strengths = new Map(sides.map(({ level }) => [level, 1]));
  for (let round = 0, change = Infinity; change > TOLERANCE && round < MAX_ROUNDS; round++) {
    change = 0;
    for (const [level, strength] of strengths) {
      let [wins, expected] = [0, 0];
      for (const side of sides.filter((each) => each.level === level)) {
        wins += side.wins;
        expected += (side.games * strength) / (strength + strengths.get(side.opponent));
      }
      strengths.set(level, (strength * wins) / expected);
      change = Math.max(change, Math.abs(wins / expected - 1));
    }
  }
  const ratingOf = (strength) => anchorRating + 400 * Math.log10(strength / strengths.get(anchor));
  return Object.fromEntries([...strengths].map(([level, strength]) => [level, ratingOf(strength)]));
}
