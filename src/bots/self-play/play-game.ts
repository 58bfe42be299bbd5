import { seededRandom, shuffled } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { isWord, type Lexicon } from '../../lexicon/lexicon';
import { applyAction, type Action, type RuleContext } from '../../rules/moves/actions';
import type { Setup } from '../../rules/setup';
import { dealRacks, startGame } from '../../rules/state/opening';
import type { GameState } from '../../rules/state/state';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { BotView } from '../bot';

export interface SelfPlaySetup {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly tiles: readonly Tile[];
}

/** Games `first` to `end`, less the last, of a seeded series. */
export interface GameRange {
  readonly seed: number;
  readonly first: number;
  readonly end: number;
}

export function gameNumbersOf({ first, end }: GameRange): number[] {
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** A game that has been dealt, and what the rules need to go on with it. The `keys` fix the draws. */
export function openGame(
  { lexicon, setup, tiles }: SelfPlaySetup,
  keys: readonly number[],
): { state: GameState; context: RuleContext } {
  const random = seededRandom(...keys);
  const context = { isWord: (word: readonly Tile[]): boolean => isWord(lexicon, word), random };
  return { state: startGame(setup, dealRacks(setup, shuffled(tiles, random))).state, context };
}

/** What the seat on turn may see. */
export function botViewFor(lexicon: Lexicon, state: GameState): BotView {
  return { lexicon, view: viewGame(state, visibilityForSeat(state.toMove)), seat: state.toMove };
}

/** Plays one game through the rules, and shows `choose` only the view of the seat on turn. The `keys` fix the draws. */
export function playGame(
  selfPlay: SelfPlaySetup,
  keys: readonly number[],
  choose: (botView: BotView) => Action,
): GameState {
  const { state: opening, context } = openGame(selfPlay, keys);
  let state = opening;
  while (state.status === 'active')
    ({ state } = applyAction(state, state.toMove, choose(botViewFor(selfPlay.lexicon, state)), context));
  return state;
}
