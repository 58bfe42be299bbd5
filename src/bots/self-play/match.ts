/** Plays two levels against each other. */
import { dealRacks, startGame } from '../../rules/state/opening';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { BotContext } from '../bot';
import { chooseAction, type Level } from '../levels';
import { gameNumbersOf, playGame, type GameRange, type SelfPlaySetup } from './play-game';

export interface MatchSetup extends SelfPlaySetup {
  readonly levels: readonly [Level, Level];
  readonly timeMs: number;
}

export interface SideResult {
  score: number;
  turns: number;
  plays: number;
  playPoints: number;
  thinkingMs: number;
}

export interface GameResult {
  /** The first level's: 1, 0, or a half for a tie. */
  readonly win: number;
  readonly sides: readonly SideResult[];
}

export function emptySide(): SideResult {
  return { score: 0, turns: 0, plays: 0, playPoints: 0, thinkingMs: 0 };
}

/** Has each level make one move, so that whatever it builds on first use is there. */
export function warmUpLevels({ lexicon, setup, tiles, levels }: MatchSetup, newContext: () => BotContext): void {
  const view = viewGame(startGame(setup, dealRacks(setup, tiles)).state, visibilityForSeat(0));
  for (const level of levels) chooseAction(level, { lexicon, view, seat: 0 }, newContext());
}

/** Games 0 and 1 are a pair, and so on. Both have the same bag, and the levels change seats. */
export function playMatch(match: MatchSetup & GameRange, newContext: () => BotContext): GameResult[] {
  const { levels, seed, timeMs } = match;
  return gameNumbersOf(match).map((game) => {
    const sideOf = (seat: number): number => (seat + game) % 2;
    const sides = levels.map(emptySide);
    const { turns, result } = playGame(match, [seed, game >> 1], (botView) => {
      const side = sideOf(botView.seat);
      const context = newContext();
      const action = chooseAction(levels[side], botView, context);
      sides[side].thinkingMs += context.budget.spent() * timeMs;
      // Accepting a play that went out is no turn of thought.
      if (!botView.view.outPlayWaits) sides[side].turns += 1;
      return action;
    });
    for (const { event, total } of turns) {
      const side = sides[sideOf(event.seat)];
      side.score = total;
      if (event.type !== 'play') continue;
      side.plays += 1;
      side.playPoints += event.score;
    }
    const winners = result?.winners.map(sideOf) ?? [];
    return { win: winners.includes(0) ? 1 / winners.length : 0, sides };
  });
}
