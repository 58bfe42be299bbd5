import type { BotView } from '../../bots/bot';
import { BOTS, chooseAction, prepareLevel, type Level } from '../../bots/levels';
import {
  chooseTimed,
  playMatch,
  warmUpLevels,
  type GameResult,
  type MatchSetup,
  type TimedAction,
} from '../../bots/self-play/match';
import type { GameRange, SelfPlaySetup } from '../../bots/self-play/play-game';
import { warmUpEngine } from '../../bots/self-play/warm-up';
import type { Action } from '../../rules/moves/actions';
import { budgetFor, type Timed } from '../time-limits';
import { cachedLexicon, generator, withCachedLexicon } from './thread-state';

const WARM_UP_MS = 1200;

export interface ChosenAction {
  readonly action: Action;
  /** Never more than was allowed: a search overruns only when the machine is busy. */
  readonly searchMs: number;
}

interface TurnJob extends BotView, Timed {
  readonly level: Level;
  /** For the level's helpers. */
  readonly memory?: SharedArrayBuffer;
}

function cachedView({ lexicon, view, seat }: BotView): BotView {
  return { lexicon: cachedLexicon(lexicon, view.setup.tileSet), view, seat };
}

export function chooseActionJob(job: TurnJob): ChosenAction {
  const { level, allowance, memory } = job;
  const botView = cachedView(job);
  prepareLevel(level, botView.lexicon, job.view.setup);
  const began = performance.now();
  const action = chooseAction(level, botView, { generator, budget: budgetFor(allowance), memory });
  return { action, searchMs: Math.floor(Math.min(performance.now() - began, allowance?.timeMs ?? Infinity)) };
}

export function helpToChooseJob(job: TurnJob & { memory: SharedArrayBuffer }): void {
  BOTS[job.level].helpers?.help(cachedView(job), { generator, budget: budgetFor(job.allowance), memory: job.memory });
}

export function warmUpEngineJob(job: SelfPlaySetup & Timed): void {
  warmUpEngine(withCachedLexicon(job), { generator, budget: budgetFor(job.allowance) });
}

export function warmUpLevelsJob(match: MatchSetup & { games: number }): void {
  warmUpLevels(
    withCachedLexicon(match),
    () => ({ generator, budget: budgetFor({ timeMs: 1 }) }),
    budgetFor({ timeMs: WARM_UP_MS }),
  );
}

export function playMatchJob(match: MatchSetup & GameRange): GameResult[] {
  return playMatch(withCachedLexicon(match), () => ({ generator, budget: budgetFor(match) }));
}

export function playMatchTurnJob(job: BotView & { level: Level; timeMs: number }): TimedAction {
  const { level, timeMs } = job;
  const botView = cachedView(job);
  prepareLevel(level, botView.lexicon, job.view.setup);
  return chooseTimed(level, botView, { generator, budget: budgetFor({ timeMs }) }, timeMs);
}
