import type { CardAnswer, CardAttempt } from '../../client/api';
import { plural } from '../../util/text';
import { DAY_MS, HOUR_MS, MINUTE_MS, roughDurationText } from '../durations';
import { phoniesText } from '../words/phonies-text';

/** Such as "in 10 minutes". It rounds to the nearest, since a moment has always passed since the server set it. */
export function dueText(dueAt: string, now = Date.now()): string {
  const ms = Date.parse(dueAt) - now;
  const unit = [DAY_MS, HOUR_MS].find((each) => ms + MINUTE_MS >= each) ?? MINUTE_MS;
  return `in ${roughDurationText(Math.max(Math.round(ms / unit), 1) * unit)}`;
}

/** What a move lost against the solution. */
export function lossText({ invalidWords, equityLost, winLost }: CardAttempt): string {
  if (invalidWords.length > 0) return phoniesText(invalidWords);
  const [points, percent] = [equityLost ?? 0, 100 * (winLost ?? 0)].map((figure) => Number(figure.toFixed(1)));
  const losses = [points > 0 && plural(points, 'point'), percent > 0 && `${percent}% of the chance of winning`];
  const text = losses.filter(Boolean).join(' and ');
  return text ? `It loses ${text}.` : 'It loses nothing.';
}

export const METHOD_TEXTS: Record<NonNullable<CardAnswer['method']>, string> = {
  equity: 'Judged by the score and the tiles kept.',
  simulation: 'Judged by simulating the turns that follow.',
  'pre-endgame': 'Judged by playing out the draws that are left.',
  endgame: 'Judged by solving the endgame.',
};

/** Whether a word is spelled from just these tiles. It only catches slips, so it ignores accents. */
export function usesTiles(word: string, tiles: readonly string[]): boolean {
  const lettersOf = (text: string): string =>
    (text.toUpperCase().normalize('NFD').match(/\p{L}/gu) ?? []).sort().join('');
  return lettersOf(word) === lettersOf(tiles.join(''));
}
