import { seededRandom, shuffled } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { isWord, type Lexicon } from '../../lexicon/lexicon';
import { act, type Action } from '../../rules/moves/actions';
import { deal, startGame } from '../../rules/state/opening';
import type { Setup } from '../../rules/setup';
import type { GameState } from '../../rules/state/state';
import { sightOfSeat, viewGame } from '../../rules/state/view';
import type { Situation } from '../bot';

export interface Equipment {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly tiles: readonly Tile[];
}

/** Plays one game through the rules, and shows `choose` only the view of the seat on turn. The `keys` fix the draws. */
export function playGame(
  { lexicon, setup, tiles }: Equipment,
  keys: readonly number[],
  choose: (situation: Situation) => Action,
): GameState {
  const random = seededRandom(...keys);
  const referee = { isWord: (word: readonly Tile[]): boolean => isWord(lexicon, word), random };
  let { state } = startGame(setup, deal(setup, shuffled(tiles, random)));
  while (state.status === 'active') {
    const seat = state.toMove;
    ({ state } = act(state, seat, choose({ lexicon, view: viewGame(state, sightOfSeat(seat)), seat }), referee));
  }
  return state;
}
