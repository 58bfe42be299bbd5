import type { Game, Rules } from '../../client/api';
import { isSingleRow } from '../../client/squares';
import { clockText } from '../../client/wording';

const WORD_RULES: Readonly<Record<Rules['invalidWord'], string>> = {
  reject: 'invalid words are refused',
  forfeit: 'an invalid word loses the turn',
  challenge: 'words stand unless challenged',
  allow: 'words are not checked',
};

/** What someone would want to know of a game before sitting down to it. */
export function ruleSummaryOf(game: Game): string[] {
  const { board, lexicon, rules, fixedDraw } = game;
  return [
    isSingleRow(game) ? `A strip of ${board[0].length}` : `${board.length} × ${board[0].length} board`,
    `${lexicon} words`,
    WORD_RULES[rules.invalidWord],
    rules.clock ? `${clockText(rules.clock.initialMs)} each` : 'no clock',
    ...(rules.idleLimitMs === null ? [] : [`at most ${clockText(rules.idleLimitMs)} a turn`]),
    ...(fixedDraw ? ['the owner may know the draws'] : []),
  ];
}
