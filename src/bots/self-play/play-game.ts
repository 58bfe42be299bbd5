import { seededRandom, shuffled } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { isWord, type Lexicon } from '../../lexicon/lexicon';
import { applyAction, type Action } from '../../rules/moves/actions';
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

/** Plays one game through the rules, and shows `choose` only the view of the seat on turn. The `keys` fix the draws. */
export function playGame(
  { lexicon, setup, tiles }: SelfPlaySetup,
  keys: readonly number[],
  choose: (botView: BotView) => Action,
): GameState {
  const random = seededRandom(...keys);
  const context = { isWord: (word: readonly Tile[]): boolean => isWord(lexicon, word), random };
  let { state } = startGame(setup, dealRacks(setup, shuffled(tiles, random)));
  while (state.status === 'active') {
    const seat = state.toMove;
    ({ state } = applyAction(
      state,
      seat,
      choose({ lexicon, view: viewGame(state, visibilityForSeat(seat)), seat }),
      context,
    ));
  }
  return state;
}
