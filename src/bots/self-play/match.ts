/** Plays two levels against each other. */
import type { Action } from '../../rules/moves/actions';
import { isSpent, type Budget } from '../../engine/budget';
import { dealRacks, startGame } from '../../rules/state/opening';
import type { GameState } from '../../rules/state/state';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { BotContext, BotView } from '../bot';
import { chooseAction, type Level } from '../levels';
import { gameNumbersOf, playGame, type GameRange, type SelfPlaySetup } from './play-game';

export interface MatchSetup extends SelfPlaySetup {
  readonly levels: readonly Level[];
  readonly timeMs: number;
}

export interface SideResult {
  score: number;
  turns: number;
  plays: number;
  playPoints: number;
  thinkingMs: number;
  forfeits: number;
}

export interface TimedAction {
  readonly action: Action;
  readonly thinkingMs: number;
}

export interface GameResult {
  /** The first level's: 1, 0, or a half for a tie. */
  readonly win: number;
  readonly sides: readonly SideResult[];
}

export function emptySide(): SideResult {
  return { score: 0, turns: 0, plays: 0, playPoints: 0, thinkingMs: 0, forfeits: 0 };
}

/**
 * Has each level make one move, so that whatever it builds on first use is there. Then they play up to `games` games
 * that do not count, while the budget lasts, so that V8 has compiled them before they are timed.
 */
export function warmUpLevels(
  match: MatchSetup & { games: number },
  newContext: () => BotContext,
  budget: Budget,
): void {
  const { lexicon, setup, tiles, levels, games } = match;
  const view = viewGame(startGame(setup, dealRacks(setup, tiles)).state, visibilityForSeat(0));
  for (const level of levels) chooseAction(level, { lexicon, view, seat: 0 }, newContext());
  for (let game = 0; game < games && !isSpent(budget); game++) {
    playMatch({ ...match, seed: 0, first: game, end: game + 1 }, newContext);
  }
}

/** The record of one game. Games 0 and 1 are a pair, and so on. Both have the same bag, and the sides change seats. */
export class MatchGame {
  readonly keys: readonly number[];
  private readonly sides = [emptySide(), emptySide()];

  constructor(
    seed: number,
    private readonly number: number,
  ) {
    this.keys = [seed, number >> 1];
  }

  sideOf(seat: number): number {
    return (seat + this.number) % 2;
  }

  noteTurn({ seat, view }: BotView, { action, thinkingMs }: TimedAction): Action {
    const side = this.sides[this.sideOf(seat)];
    side.thinkingMs += thinkingMs;
    // Accepting a play that went out is no turn of thought.
    if (!view.outPlayWaits) side.turns += 1;
    return action;
  }

  noteForfeit({ seat }: BotView): Action {
    this.sides[this.sideOf(seat)].forfeits += 1;
    return { type: 'resign' };
  }

  resultOf({ turns, result }: GameState): GameResult {
    for (const { event, total } of turns) {
      const side = this.sides[this.sideOf(event.seat)];
      side.score = total;
      if (event.type !== 'play') continue;
      side.plays += 1;
      side.playPoints += event.score;
    }
    const winners = result?.winners.map((seat) => this.sideOf(seat)) ?? [];
    return { win: winners.includes(0) ? 1 / winners.length : 0, sides: this.sides };
  }
}

/** The context's budget must be for `timeMs`, and have just begun. */
export function chooseTimed(level: Level, botView: BotView, context: BotContext, timeMs: number): TimedAction {
  const action = chooseAction(level, botView, context);
  return { action, thinkingMs: context.budget.spent() * timeMs };
}

export function playMatch(match: MatchSetup & GameRange, newContext: () => BotContext): GameResult[] {
  const { levels, seed, timeMs } = match;
  return gameNumbersOf(match).map((number) => {
    const game = new MatchGame(seed, number);
    const choose = (botView: BotView): Action =>
      game.noteTurn(botView, chooseTimed(levels[game.sideOf(botView.seat)], botView, newContext(), timeMs));
    return game.resultOf(playGame(match, game.keys, choose));
  });
}
