/** Pairs of games that differ only in what one seat may not see. */
import fc from 'fast-check';
import { shuffled, type Random } from '../../src/core/random';
import { RULE_OPTIONS } from '../../src/rules/options';

const RACK_SIZE = 7;

export const plans = fc.record({
  seed: fc.integer(),
  seatCount: fc.integer({ min: 2, max: 4 }),
  rules: fc.record({
    invalidWord: fc.constantFrom('challenge', 'challenge', 'forfeit', 'reject'),
    challengePenalty: fc.constantFrom(...RULE_OPTIONS.challengePenalty.schema.options),
  }),
});

/** The same tiles, with those that the observer is not about to draw in other places. */
export function twinBag(bag: string[], seatCount: number, observer: number, random: Random) {
  const isHidden = (index: number) =>
    index < seatCount * RACK_SIZE ? Math.floor(index / RACK_SIZE) !== observer && index % RACK_SIZE >= 4 : index >= 70;
  const hidden = shuffled(
    bag.filter((_, index) => isHidden(index)),
    random,
  );
  return bag.map((tile, index) => (isHidden(index) ? hidden.pop()! : tile));
}

/** The same request for both games, but that hidden tiles are named by their place on the rack. */
export function randomRequest({ challengeable, board }, racks: string[][], step: number, random: Random) {
  const roll = random(10);
  const letters = (rack: string[]) => rack.map((tile) => (tile === '?' ? 'e' : tile)).join('');
  if (challengeable && roll < 6) return racks.map(() => ['challenge', {}] as const);
  if (roll < 1) return racks.map(() => ['shuffle', {}] as const);
  if (roll < 3) return racks.map((rack) => ['exchange', { tiles: rack.slice(-2) }] as const);
  if (roll < 4) return racks.map((rack) => ['play', { at: '1A', word: letters(rack.slice(-3)) }] as const);
  if (roll < 5) return racks.map(() => [step > 5 ? 'resign' : 'pass', {}] as const);
  const shared = racks[0].filter((tile, index) => tile === racks[1][index]).slice(0, 2);
  const row = 1 + board.findLastIndex((squares) => squares.some(Boolean));
  return racks.map(() => ['play', { at: `${row === 0 ? 8 : row + 1}H`, word: letters(shared) }] as const);
}
