import type { BotView } from '../../bots/bot';
import { chooseAction, type Level } from '../../bots/levels';
import { sampleRackEquities } from '../../bots/self-play/leave-training';
import { playMatch, warmUpLevels, type GameResult, type MatchSetup } from '../../bots/self-play/match';
import { gameNumbersOf, type GameRange, type SelfPlaySetup } from '../../bots/self-play/play-game';
import { UNLIMITED_BUDGET } from '../../engine/budget';
import type { RackSamples } from '../../engine/equity/leave-fit';
import type { Action } from '../../rules/moves/actions';
import { budgetFor, type Timed } from '../time-limits';
import { cachedLexicon, generator, withCachedLexicon } from './thread-state';

export function chooseActionJob({ level, allowance, lexicon, view, seat }: BotView & Timed & { level: Level }): Action {
  const botView = { lexicon: cachedLexicon(lexicon, view.setup.tileSet), view, seat };
  return chooseAction(level, botView, { generator, budget: budgetFor(allowance) });
}

export function warmUpLevelsJob(match: MatchSetup): void {
  warmUpLevels(withCachedLexicon(match), () => ({ generator, budget: budgetFor({ timeMs: 1 }) }));
}

export function playMatchJob(match: MatchSetup & GameRange): GameResult[] {
  return playMatch(withCachedLexicon(match), () => ({ generator, budget: budgetFor(match) }));
}

export function sampleRackEquitiesJob(games: SelfPlaySetup & GameRange & { round: number }): RackSamples {
  const keys = gameNumbersOf(games).map((game) => [games.seed, games.round, game]);
  return sampleRackEquities(withCachedLexicon(games), keys, { generator, budget: UNLIMITED_BUDGET });
}
