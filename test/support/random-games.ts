/** Seeded games with odd options, in which every kind of action is tried, legal or not. */
import fc from 'fast-check';
import { seededRandom, shuffled, type Random } from '../../src/core/random';
import { Refusal } from '../../src/core/refusal';
import { BLANK } from '../../src/core/tiles';
import { MoveGenerator } from '../../src/engine/move-generator';
import type { GameRecord } from '../../src/formats/record';
import { isWord } from '../../src/lexicon/lexicon';
import { act, shuffleBag, type Action } from '../../src/rules/actions';
import { deal, startGame } from '../../src/rules/opening';
import { requestFor } from '../../src/rules/placement';
import type { Outcome } from '../../src/rules/replay';
import { createSetup } from '../../src/rules/setup';
import type { GameState } from '../../src/rules/state';
import { english, standard, tileSet } from './table';

const generator = new MoveGenerator();

export const gamePlans = fc.record({
  seed: fc.integer(),
  kinds: fc.array(fc.constantFrom('human' as const, 'computer' as const), { minLength: 1, maxLength: 4 }),
  side: fc.constantFrom(7, 11, 15),
  rackSize: fc.integer({ min: 2, max: 8 }),
  tileCount: fc.integer({ min: 30, max: 100 }),
  steps: fc.integer({ min: 0, max: 120 }),
  rules: fc.record({
    preset: fc.constantFrom('home' as const, 'tournament' as const),
    invalidWord: fc.constantFrom('reject' as const, 'forfeit' as const, 'allow' as const),
    endOn: fc.constantFrom('out' as const, 'bag-empty' as const),
  }),
});

type Plan = typeof gamePlans extends fc.Arbitrary<infer Value> ? Value : never;

function randomAction({ setup, board, seats, toMove }: GameState, random: Random): Action {
  const { rack } = seats[toMove];
  const some = shuffled(rack, random).slice(0, 1 + random(rack.length));
  const roll = random(100);
  if (roll < 2) return { type: 'resign' };
  if (roll < 10) return { type: 'pass' };
  if (roll < 20) return { type: 'exchange', tiles: some };
  const { plays } = generator.rank({ lexicon: english, setup, board, rack }, 10);
  if (roll >= 45 && plays.length > 0)
    return { type: 'play', request: requestFor(setup.layout, plays[random(plays.length)]) };
  const word = some.map((tile) => ({ letter: tile === BLANK ? random(26) : tile, blank: tile === BLANK }));
  const { rows, cols } = setup.layout;
  return { type: 'play', request: { at: { row: random(rows), col: random(cols), direction: 'down' }, word } };
}

/** Calls `afterStep` with the game after each action, whether that was taken or refused. */
export function playRandomGame(plan: Plan, afterStep?: (game: Outcome) => void): GameRecord {
  const { seed, kinds, side, rackSize, tileCount, steps, rules } = plan;
  const random = seededRandom(seed);
  const grid = standard.slice(0, side).map((row) => row.slice(0, side));
  const setup = createSetup({ seatCount: kinds.length, tileSet, grid, rackSize, rules });
  const referee = { isWord: (word) => isWord(english, word), random };
  let game = startGame(setup, deal(setup, shuffled(tileSet.tiles, random).slice(0, tileCount)));
  for (let step = 0; step < steps && game.state.status === 'active'; step++) {
    const { state } = game;
    const seat = random(10) === 0 ? random(kinds.length) : state.toMove;
    try {
      const outcome =
        random(20) === 0 ? shuffleBag(state, random) : act(state, seat, randomAction(state, random), referee);
      game = { events: [...game.events, ...outcome.events], state: outcome.state };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    afterStep?.(game);
  }
  const seats = kinds.map((kind, seat) => ({
    kind,
    name: `Zoë "${seat}"`,
    level: kind === 'computer' ? 'greedy' : undefined,
  }));
  return { ...game, lexicon: english, seats, seed, comments: [] };
}
