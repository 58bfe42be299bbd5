import type { BotView } from '../../bots/bot';
import { chooseAction, prepareLevel, type Level } from '../../bots/levels';
import { sampleRackEquities } from '../../bots/self-play/leave-training';
import {
  chooseTimed,
  playMatch,
  warmUpLevels,
  type GameResult,
  type MatchSetup,
  type TimedAction,
} from '../../bots/self-play/match';
import { gameNumbersOf, type GameRange, type SelfPlaySetup } from '../../bots/self-play/play-game';
import { UNLIMITED_BUDGET } from '../../engine/budget';
import type { RackSamples } from '../../engine/equity/leave-fit';
import type { Action } from '../../rules/moves/actions';
import { budgetFor, type Timed } from '../time-limits';
import { cachedLexicon, generator, withCachedLexicon } from './thread-state';

export interface ChosenAction {
  readonly action: Action;
  /** Never more than was allowed: a search overruns only when the machine is busy. */
  readonly searchMs: number;
}

export function chooseActionJob({
  level,
  allowance,
  lexicon,
  view,
  seat,
}: BotView & Timed & { level: Level }): ChosenAction {
  const botView = { lexicon: cachedLexicon(lexicon, view.setup.tileSet), view, seat };
  prepareLevel(level, botView);
  const began = performance.now();
  const action = chooseAction(level, botView, { generator, budget: budgetFor(allowance) });
  return { action, searchMs: Math.floor(Math.min(performance.now() - began, allowance?.timeMs ?? Infinity)) };
}

export function warmUpLevelsJob(match: MatchSetup): void {
  warmUpLevels(withCachedLexicon(match), () => ({ generator, budget: budgetFor({ timeMs: 1 }) }));
}

export function playMatchJob(match: MatchSetup & GameRange): GameResult[] {
  return playMatch(withCachedLexicon(match), () => ({ generator, budget: budgetFor(match) }));
}

export function playMatchTurnJob({
  level,
  timeMs,
  lexicon,
  view,
  seat,
}: BotView & { level: Level; timeMs: number }): TimedAction {
  const botView = { lexicon: cachedLexicon(lexicon, view.setup.tileSet), view, seat };
  prepareLevel(level, botView);
  return chooseTimed(level, botView, { generator, budget: budgetFor({ timeMs }) }, timeMs);
}

export function sampleRackEquitiesJob(games: SelfPlaySetup & GameRange & { round: number }): RackSamples {
  const keys = gameNumbersOf(games).map((game) => [games.seed, games.round, game]);
  return sampleRackEquities(withCachedLexicon(games), keys, { generator, budget: UNLIMITED_BUDGET });
}
