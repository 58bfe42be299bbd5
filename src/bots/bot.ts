import { seededRandom, type Random } from '../core/random';
import { BLANK } from '../core/tiles';
import type { Budget } from '../engine/budget';
import { PASS, type Move, type MoveGenerator } from '../engine/movegen/move-generator';
import type { Scenario } from '../engine/scenario';
import { createRackSampler } from '../engine/simulation/rack-sampler';
import { bestOnStrip } from '../engine/strip/lookahead';
import type { Lexicon } from '../lexicon/lexicon';
import { maxExchangeSize, type Action } from '../rules/moves/actions';
import { toRequestedPlay } from '../rules/moves/placement';
import type { Setup } from '../rules/setup';
import type { GameView } from '../rules/state/view';

const STRIP_SAMPLES = 60;

/** All that a computer knows on its turn: what its own seat may see. */
export interface BotView {
  readonly lexicon: Lexicon;
  readonly view: GameView;
  readonly seat: number;
}

export interface BotContext {
  readonly generator: MoveGenerator;
  readonly budget: Budget;
  /** What this search shares with its helpers on other threads. */
  readonly memory?: SharedArrayBuffer;
}

/** How other threads can take a part of a level's search. */
export interface Helpers {
  readonly memoryBytes: number;
  /** It may be stopped at any time. */
  help(botView: BotView, context: Required<BotContext>): void;
}

export interface Bot {
  choose(botView: BotView, context: BotContext): Move;
  /** It thinks for as long as its budget lets it. */
  readonly takesTime?: boolean;
  readonly helpers?: Helpers;
  readonly usesModel?: boolean;
  /** It lists the plays, which takes far longer than finding the best. */
  readonly listsPlays?: boolean;
  /** The words that it searches, if it knows fewer than the lexicon has. They are worked out on first use. */
  readonly vocabularyOf?: (lexicon: Lexicon) => Lexicon;
  /** The share of invalid plays that it fails to challenge. */
  readonly overlooks?: number;
}

export function scenarioOf({ lexicon, view, seat }: BotView): Scenario {
  const { setup, board, seats, bagCount, passesInARow, scorelessInARow } = view;
  const opponents = [...seats.slice(seat + 1), ...seats.slice(0, seat)]
    .filter(({ out }) => !out)
    .map(({ score, rackCount, rack }) => ({ score, rackCount, known: rack ?? [] }));
  const { rack, score } = seats[seat];
  const unseen = view.unseen ?? [];
  return { lexicon, setup, board, rack: rack ?? [], score, opponents, unseen, bagCount, passesInARow, scorelessInARow };
}

/** What asks the rules for that move. */
export function actionOf({ layout }: Setup, move: Move): Action {
  if (move.type === 'play') return { type: 'play', request: toRequestedPlay(layout, move) };
  return move.type === 'exchange' ? { type: 'exchange', tiles: move.tiles } : { type: 'pass' };
}

/** A computer's randomness comes from what it sees, so nothing hidden can sway it and a seeded game repeats. */
export function randomFromView({ view: { board, seats, scorelessInARow }, seat }: BotView): Random {
  const digest = (tiles: readonly number[]): number => tiles.reduce((sum, tile) => (Math.imul(sum, 131) + tile) | 0, 0);
  return seededRandom(digest(board), digest(seats[seat].rack ?? []), seats[seat].score, scorelessInARow);
}

/** For a rack with no play: it exchanges as many letters as it may, or else passes. */
export function exchangeOrPass({ setup, rack, bagCount }: Scenario): Move {
  const letters = rack.filter((tile) => tile !== BLANK);
  const tiles = (letters.length > 0 ? letters : rack).slice(0, maxExchangeSize(setup, bagCount));
  return tiles.length > 0 ? { type: 'exchange', score: 0, tiles } : PASS;
}

/** For a level that searches: its play on a strip, after looking this many turns ahead. */
export function lookAheadOnStrip(botView: BotView, { generator, budget }: BotContext, plies: number): Move {
  const scenario = scenarioOf(botView);
  const deal = createRackSampler(scenario, randomFromView(botView));
  return bestOnStrip(generator, scenario, { plies, samples: STRIP_SAMPLES, deal, budget }) ?? exchangeOrPass(scenario);
}

/** The best play of the position that the generator has loaded. */
export function bestPlay({ generator, budget }: BotContext, scenario: Scenario): Move {
  const best = generator.best(0, -Infinity, budget);
  return best ? generator.unpack(best) : exchangeOrPass(scenario);
}
