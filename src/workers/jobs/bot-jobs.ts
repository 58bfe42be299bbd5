import type { BotView } from '../../bots/bot';
import { chooseAction, type Level } from '../../bots/levels';
import { sampleRackEquities } from '../../bots/self-play/leave-training';
import { emptySide, type GameResult } from '../../bots/self-play/match';
import { playGame, type SelfPlaySetup } from '../../bots/self-play/play-game';
import type { RackSamples } from '../../engine/equity/leave-fit';
import type { Action } from '../../rules/moves/actions';
import { dealRacks, startGame } from '../../rules/state/opening';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import { budgetFor, type Timed } from '../time-limits';
import { cachedLexicon, generator, withCachedLexicon } from './thread-state';

/** Games `first` to `end`, less the last, of a seeded series. */
export interface GameRange extends SelfPlaySetup {
  readonly seed: number;
  readonly first: number;
  readonly end: number;
}

export interface MatchSetup extends SelfPlaySetup {
  readonly levels: readonly [Level, Level];
  readonly timeMs: number;
}

function numbersOf({ first, end }: GameRange): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

export function chooseBotAction({ level, allowance, lexicon, view, seat }: BotView & Timed & { level: Level }): Action {
  return chooseAction(
    level,
    { lexicon: cachedLexicon(lexicon, view.setup.tileSet), view, seat },
    { generator, budget: budgetFor(allowance) },
  );
}

/** Has each level make one hasty move, so that whatever it builds on first use is there. */
export function prepareLevels({ lexicon, setup, tiles, levels }: MatchSetup): void {
  const view = viewGame(startGame(setup, dealRacks(setup, tiles)).state, visibilityForSeat(0));
  for (const level of levels) chooseBotAction({ level, lexicon, view, seat: 0, allowance: { timeMs: 1 } });
}

/** Games 0 and 1 are a pair, and so on. Both have the same bag, and the levels change seats. */
export function playMatch(match: MatchSetup & GameRange): GameResult[] {
  const { levels, seed, timeMs } = match;
  const selfPlay = withCachedLexicon(match);
  return numbersOf(match).map((game) => {
    const sideOf = (seat: number): number => (seat + game) % 2;
    const sides = levels.map(emptySide);
    const { turns, result } = playGame(selfPlay, [seed, game >> 1], (botView) => {
      const side = sideOf(botView.seat);
      const budget = budgetFor({ timeMs });
      const action = chooseAction(levels[side], botView, { generator, budget });
      sides[side].thinkingMs += budget.spent() * timeMs;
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

export function sampleTrainingGames(games: GameRange & { round: number }): RackSamples {
  const keys = numbersOf(games).map((game) => [games.seed, games.round, game]);
  return sampleRackEquities(withCachedLexicon(games), keys, { generator, budget: budgetFor() });
}
