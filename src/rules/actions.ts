import { scatteredInto, shuffled, type Random } from '../core/random';
import { Refusal } from '../core/refusal';
import { plural } from '../core/text';
import type { Tile } from '../core/tiles';
import { endingAfter } from './ending';
import type { TurnEvent } from './events';
import type { PlayRequest } from './placement';
import { judgePlay, type WordJudge } from './play';
import { requireInRack } from './rack-choice';
import type { Setup } from './setup';
import { extend, type GameState, type Outcome } from './state';

export type Action =
  | { readonly type: 'play'; readonly request: PlayRequest }
  | { readonly type: 'exchange'; readonly tiles: readonly Tile[] }
  | { readonly type: 'pass' }
  | { readonly type: 'resign' };

/** What the rules need from outside. */
export interface Referee {
  readonly isWord: WordJudge;
  readonly random: Random;
}

export function requireUnfinished({ status }: GameState): void {
  if (status === 'finished') throw new Refusal('game-finished', 'The game has finished.');
}

function requireInPlay(state: GameState, seat: number): void {
  requireUnfinished(state);
  if (state.seats[seat].out) throw new Refusal('not-your-turn', `Seat ${seat} has resigned, and takes no more turns.`);
}

/** The most tiles that may be exchanged with a bag of this size. */
export function exchangeAllowance({ rules }: Setup, bagCount: number): number {
  return bagCount < rules.exchangeMinBag ? 0 : bagCount;
}

function exchange(state: GameState, seat: number, returned: readonly Tile[], random: Random): TurnEvent {
  const { setup, bag } = state;
  if (returned.length === 0) throw new Refusal('no-tiles', 'Name at least one tile to exchange, or pass.');
  requireInRack(setup, state.seats[seat].rack, returned);
  if (returned.length > exchangeAllowance(setup, bag.length)) {
    const needed = plural(Math.max(returned.length, setup.rules.exchangeMinBag), 'tile');
    throw new Refusal('bag-too-small', `This exchange needs ${needed} in the bag, which holds ${bag.length}.`);
  }
  const drawn = bag.slice(0, returned.length);
  const refilled = shuffled([...bag.slice(returned.length), ...returned], random);
  return { type: 'exchange', seat, score: 0, returned, drawn, bag: refilled };
}

function turnFor(state: GameState, seat: number, action: Action, { isWord, random }: Referee): TurnEvent {
  switch (action.type) {
    case 'play':
      return judgePlay(state, seat, action.request, isWord);
    case 'exchange':
      return exchange(state, seat, action.tiles, random);
    case 'pass':
      return { type: 'pass', seat, score: 0 };
    case 'resign':
      return { type: 'resign', seat, score: 0, bag: scatteredInto(state.bag, state.seats[seat].rack, random) };
  }
}

/** The one way to take a turn, for people, computers and imported records alike. */
export function act(state: GameState, seat: number, action: Action, referee: Referee): Outcome {
  requireInPlay(state, seat);
  if (action.type !== 'resign' && seat !== state.toMove) {
    throw new Refusal('not-your-turn', `It is seat ${state.toMove}'s turn.`);
  }
  const turn = turnFor(state, seat, action, referee);
  const moved = extend({ events: [], state }, [turn]);
  return extend(moved, endingAfter(moved.state, turn));
}

/** The state after this one play, in turn or not. Where a phony is a risk to take, the words are not looked up. */
export function previewPlay(state: GameState, seat: number, request: PlayRequest, isWord: WordJudge): GameState {
  requireInPlay(state, seat);
  const judge = state.setup.rules.invalidWord === 'reject' ? isWord : (): boolean => true;
  return extend({ events: [], state }, [judgePlay(state, seat, request, judge)]).state;
}

export function shuffleBag(state: GameState, random: Random): Outcome {
  requireUnfinished(state);
  return extend({ events: [], state }, [{ type: 'shuffle', bag: shuffled(state.bag, random) }]);
}
