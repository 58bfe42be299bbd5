import type { Catalog } from '../../catalog/catalog';
import { seededRandom, shuffled } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { isWord, type Lexicon } from '../../lexicon/lexicon';
import { applyAction, type Action, type RuleContext } from '../../rules/moves/actions';
import type { Preset } from '../../rules/options';
import { createSetup, type Setup } from '../../rules/setup';
import { dealRacks, startGame } from '../../rules/state/opening';
import type { GameState } from '../../rules/state/state';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { BotView } from '../bot';

export interface SelfPlaySetup {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly tiles: readonly Tile[];
}

/** Two seats, with the lexicon's own tiles and board. */
export function selfPlaySetupOf(catalog: Catalog, lexicon: Lexicon, preset: Preset): SelfPlaySetup {
  const tileSet = catalog.tileSetOf(lexicon);
  const { grid, start } = catalog.layoutOf(lexicon);
  return {
    lexicon,
    setup: createSetup({ seatCount: 2, tileSet, grid, start, rules: { preset } }),
    tiles: tileSet.tiles,
  };
}

/** Games `first` to `end`, less the last, of a seeded series. */
export interface GameRange {
  readonly seed: number;
  readonly first: number;
  readonly end: number;
}

/** For each game, the keys that fix its draws. */
export type GameKeys = readonly (readonly number[])[];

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
