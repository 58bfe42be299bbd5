/** Reads the scores that a director types. */

/** Outside it, a digit has more likely been dropped or mistyped. */
const USUAL_SCORES = { least: 100, most: 700 };

/** Undefined unless each is a whole number. A penalty can make one negative. */
export function parseScores(typed: readonly string[]): number[] | undefined {
  const texts = typed.map((text) => text.normalize('NFKC').trim().replace(/^[−–]/, '-'));
  return texts.every((text) => /^-?\d+$/.test(text)) ? texts.map(Number) : undefined;
}

/** For a game that was played to its end. */
export function doubtAbout(scores: readonly number[]): string | undefined {
  const high = scores.find((score) => score > USUAL_SCORES.most);
  if (high !== undefined) return `${high} is very high.`;
  const low = scores.find((score) => score < USUAL_SCORES.least);
  if (low !== undefined) return `${low} is very low.`;
  return scores[0] === scores[1] ? 'That is a tie.' : undefined;
}

export function scoresText(scores: readonly number[] | null): string {
  return scores?.join('–') ?? '';
}
