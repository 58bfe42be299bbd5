import type { Situation } from '../../bots/bot';
import { actionOf, type Level } from '../../bots/levels';
import { practise } from '../../bots/self-play/leave-training';
import { playGame, type Equipment } from '../../bots/self-play/play-game';
import type { RackSamples } from '../../engine/equity/leave-fit';
import type { Action } from '../../rules/moves/actions';
import { deal, startGame } from '../../rules/state/opening';
import { sightOfSeat, viewGame } from '../../rules/state/view';
import { budgetFor, type Timed } from '../time-limits';
import { emptySide, type GameResult } from '../../bots/self-play/match';
import { familiar, generator, withFamiliarLexicon } from './thread-state';

/** Games `first` to `end`, less the last, of a seeded series. */
export interface Games extends Equipment {
  readonly seed: number;
  readonly first: number;
  readonly end: number;
}

export interface Contest extends Equipment {
  readonly levels: readonly [Level, Level];
  readonly timeMs: number;
}

function numbersOf({ first, end }: Games): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

export function chooseAction({ level, allowance, lexicon, view, seat }: Situation & Timed & { level: Level }): Action {
  return actionOf(
    level,
    { lexicon: familiar(lexicon, view.setup.tileSet), view, seat },
    { generator, budget: budgetFor(allowance) },
  );
}

/** Has each level make one hasty move, so that whatever it builds on first use is there. */
export function prepareLevels({ lexicon, setup, tiles, levels }: Contest): void {
  const view = viewGame(startGame(setup, deal(setup, tiles)).state, sightOfSeat(0));
  for (const level of levels) chooseAction({ level, lexicon, view, seat: 0, allowance: { timeMs: 1 } });
}

/** Games 0 and 1 are a pair, and so on. Both have the same bag, and the levels change seats. */
export function playMatch(match: Contest & Games): GameResult[] {
  const { levels, seed, timeMs } = match;
  const equipment = withFamiliarLexicon(match);
  return numbersOf(match).map((game) => {
    const sideOf = (seat: number): number => (seat + game) % 2;
    const sides = levels.map(emptySide);
    const { turns, result } = playGame(equipment, [seed, game >> 1], (situation) => {
      const side = sideOf(situation.seat);
      const budget = budgetFor({ timeMs });
      const action = actionOf(levels[side], situation, { generator, budget });
      sides[side].thinkingMs += budget.spent() * timeMs;
      // Accepting a play that went out is no turn of thought.
      if (!situation.view.outPlayWaits) sides[side].turns += 1;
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

export function practiseGames(games: Games & { round: number }): RackSamples {
  const keys = numbersOf(games).map((game) => [games.seed, games.round, game]);
  return practise(withFamiliarLexicon(games), keys, { generator, budget: budgetFor() });
}
