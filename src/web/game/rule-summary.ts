import type { Game, Rules } from '../../client/api';
import { isSingleRow } from '../../client/squares';
import { durationText } from '../durations';

const WORD_RULES: Readonly<Record<Rules['invalidWord'], string>> = {
  reject: 'invalid words are refused',
  forfeit: 'an invalid word loses the turn',
  challenge: 'words stand unless challenged',
  allow: 'words are not checked',
};

/** How much time there is, and how words are judged. */
export function mainRulesOf({ clock, idleLimitMs, invalidWord }: Rules): string[] {
  const times = [
    ...(idleLimitMs === null ? [] : [`${durationText(idleLimitMs)} a move`]),
    ...(clock ? [`${durationText(clock.initialMs)} each on the clock`] : []),
  ];
  return [...(times.length > 0 ? times : ['no time limit']), WORD_RULES[invalidWord]];
}

/** What someone would want to know of a game before sitting down to it. */
export function ruleSummaryOf(game: Game): string[] {
  const { board, lexicon, rules, fixedDraw } = game;
  return [
    isSingleRow(game) ? `A strip of ${board[0].length}` : `${board.length} × ${board[0].length} board`,
    `${lexicon} words`,
    ...mainRulesOf(rules),
    ...(fixedDraw ? ['the owner may know the draws'] : []),
  ];
}
