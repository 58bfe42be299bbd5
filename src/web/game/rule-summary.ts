import type { Game, GameSummary, Rules } from '../../client/api';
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
export function ruleSummaryOf(game: Game | GameSummary): string[] {
  const { variant, lexicon, rules, rated, fairPlay } = game;
  const { rows, cols } = 'boardSize' in game ? game.boardSize : { rows: game.board.length, cols: game.board[0].length };
  return [
    variant === 'strip' ? `A strip of ${cols}` : `${rows} × ${cols} board`,
    `${lexicon} words`,
    ...(game.manual ? ['scorekeeping', WORD_RULES[rules.invalidWord]] : mainRulesOf(rules)),
    ...(fairPlay ? [rated ? 'rated' : 'fair play'] : []),
    ...('fixedDraw' in game && game.fixedDraw
      ? [`the ${game.tournament ? 'director' : 'owner'} may know the draws`]
      : []),
  ];
}
