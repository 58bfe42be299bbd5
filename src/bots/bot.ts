import type { MoveGenerator } from '../engine/move-generator';
import type { Lexicon } from '../lexicon/lexicon';
import type { Action } from '../rules/actions';
import type { GameView } from '../rules/view';

/** All that a computer knows on its turn: what its own seat may see. */
export interface Situation {
  readonly lexicon: Lexicon;
  readonly view: GameView;
  readonly seat: number;
}

export type Bot = (situation: Situation, generator: MoveGenerator) => Action;
