import { shuffled, type Random } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { Refusal } from '../../util/refusal';
import { plural } from '../../util/text';
import { endingOf, resignation } from '../ending';
import type { Setup } from '../setup';
import type { TurnEvent } from '../state/events';
import { appendEvents, applyEvents, type Outcome } from '../state/replay';
import type { GameState } from '../state/state';
import { challenge } from './challenge';
import type { RequestedPlay } from './placement';
import { judgePlay, type WordJudge } from './play';
import { requireInRack } from './rack-choice';

export type Action =
  | { readonly type: 'play'; readonly request: RequestedPlay }
  | { readonly type: 'exchange'; readonly tiles: readonly Tile[] }
  | { readonly type: 'pass' }
  /** With no `words`, it doubts all that the play formed. */
  | { readonly type: 'challenge'; readonly words?: readonly (readonly Tile[])[] }
  | { readonly type: 'resign' };

/** What the rules need from outside. */
export interface RuleContext {
  readonly isWord: WordJudge;
  readonly random: Random;
  /** By default, the rules say when the game is over. */
  readonly ending?: typeof endingOf;
}

export function requireActive({ status }: GameState): void {
  if (status === 'waiting') {
    throw new Refusal('game-not-started', 'The game starts when enough seats are filled and everyone is ready.');
  }
  if (status === 'finished') throw new Refusal('game-finished', 'The game has finished.');
}

function requireInPlay(state: GameState, seat: number): void {
  requireActive(state);
  if (state.seats[seat].out) throw new Refusal('not-your-turn', `Seat ${seat} is out, and takes no more turns.`);
}

export function needsTheTurn({ type }: Action): boolean {
  return type !== 'resign' && type !== 'challenge';
}

function requireRightToMove({ toMove, finisher }: GameState, seat: number, { type }: Action): void {
  if (seat !== toMove) throw new Refusal('not-your-turn', `It is seat ${toMove}'s turn.`);
  if (finisher !== null && type !== 'pass') {
    throw new Refusal('not-your-turn', 'The last play ends the game. Pass to accept it, or challenge it.');
  }
}

/** The most tiles that may be exchanged with a bag of this size. */
export function maxExchangeSize({ rules }: Setup, bagCount: number): number {
  return bagCount < rules.exchangeMinBag ? 0 : bagCount;
}

/** Nothing is judged here. If the bag runs out, some of the returned tiles come back. */
export function exchangeEvent({ bag }: GameState, seat: number, returned: readonly Tile[], random: Random): TurnEvent {
  const queue = [...bag, ...returned];
  const [drawn, left] = [queue.slice(0, returned.length), queue.slice(returned.length)];
  return { type: 'exchange', seat, score: 0, returned, drawn, bag: shuffled(left, random) };
}

function exchange(state: GameState, seat: number, returned: readonly Tile[], random: Random): TurnEvent {
  const { setup, bag } = state;
  if (returned.length === 0) throw new Refusal('no-tiles', 'Name at least one tile to exchange, or pass.');
  requireInRack(setup, state.seats[seat].rack, returned);
  if (returned.length > maxExchangeSize(setup, bag.length)) {
    const needed = plural(Math.max(returned.length, setup.rules.exchangeMinBag), 'tile');
    throw new Refusal('bag-too-small', `This exchange needs ${needed} in the bag, which holds ${bag.length}.`);
  }
  return exchangeEvent(state, seat, returned, random);
}

function carryOut(state: GameState, seat: number, action: Action, { isWord, random }: RuleContext): Outcome {
  switch (action.type) {
    case 'play':
      return applyEvents(state, [judgePlay(state, seat, action.request, isWord)]);
    case 'exchange':
      return applyEvents(state, [exchange(state, seat, action.tiles, random)]);
    case 'pass':
      return applyEvents(state, [{ type: 'pass', seat, score: 0 }]);
    case 'challenge':
      return challenge(state, seat, action.words, isWord, random);
    case 'resign':
      return applyEvents(state, [resignation(state, seat, random)]);
  }
}

/** Adds what follows by itself: the end of the game, or the loss of a turn that is owed. */
export function withConsequences(outcome: Outcome, endingIn = endingOf): Outcome {
  const { seats, toMove, finisher } = outcome.state;
  const ending = endingIn(outcome.state);
  if (ending.length > 0 || finisher !== null || seats[toMove].turnsToLose === 0) return appendEvents(outcome, ending);
  return withConsequences(appendEvents(outcome, [{ type: 'challenge-lost', seat: toMove, score: 0 }]), endingIn);
}

/** The one way to take a turn, for people, computers and saved games alike. Records have `RecordReplayer`. */
export function applyAction(state: GameState, seat: number, action: Action, context: RuleContext): Outcome {
  requireInPlay(state, seat);
  if (needsTheTurn(action)) requireRightToMove(state, seat, action);
  return withConsequences(carryOut(state, seat, action, context), context.ending);
}

/** The state after this one play, in turn or not. Where a phony is a risk to take, the words are not looked up. */
export function previewPlay(state: GameState, seat: number, request: RequestedPlay, isWord: WordJudge): GameState {
  requireInPlay(state, seat);
  const judge = state.setup.rules.invalidWord === 'reject' ? isWord : (): boolean => true;
  return applyEvents(state, [judgePlay(state, seat, request, judge)]).state;
}

export function shuffleBag(state: GameState, random: Random): Outcome {
  requireActive(state);
  return applyEvents(state, [{ type: 'shuffle', onTurn: state.toMove, bag: shuffled(state.bag, random) }]);
}
