import fc from 'fast-check';
import { seededRandom } from '../../../src/core/random';
import {
  EMPTY_DRAFT,
  reconcileDraft,
  laidTiles,
  playOf,
  recallAll,
  shuffleRack,
  type Draft,
} from '../../../src/web/board/draft';
import { drop, takeBack, tapRackTile, tapSquare } from '../../../src/web/board/gestures';
import { typeKey } from '../../../src/web/board/typing';

const tileValues = { A: 1, B: 3, E: 1, K: 5, O: 1, S: 1, '?': 0 };
const gameOf = (...rows: string[]) => ({
  board: rows.map((row) => [...row].map((tile) => (tile === '.' ? null : tile))),
  start: { row: 0, col: 0 },
  tileValues,
});
type Table = ReturnType<typeof gameOf>;

/** The first row, with the draft's tiles in brackets. */
function drawn(game: Table, draft: Draft) {
  const row = game.board[0].map((tile) => tile ?? '.');
  for (const { col, letter, blank } of playOf(draft)) row[col] = `[${blank ? letter.toLowerCase() : letter}]`;
  return row.join('');
}

test('typing after one tile has been dropped goes across', () => {
  const game = gameOf('...', '...');
  const draft = drop(game, reconcileDraft(EMPTY_DRAFT, game, [...'BE']), 0, { square: { row: 0, col: 1 } });
  expect(drawn(game, typeKey(game, draft, 'e').draft)).toBe('.[B][E]');
});

test.each([
  [2, ['across', 'down', undefined, 'across']],
  [1, ['across', undefined, 'across', undefined]],
])('on %d rows, taps on one square give the arrows %j', (rows, arrows) => {
  let draft = EMPTY_DRAFT;
  const tap = () => (draft = tapSquare(gameOf(...Array(rows).fill('..')), draft, { row: 0, col: 1 })).direction;
  expect(arrows.map(tap)).toEqual(arrows);
});

test('of two like tiles, the one that was played leaves the rack', () => {
  const game = gameOf('...');
  const draft = [...'be'].reduce(
    (laid, key) => typeKey(game, laid, key).draft,
    reconcileDraft(EMPTY_DRAFT, game, [...'EKBE']),
  );
  const after = reconcileDraft(draft, gameOf('BE.'), [...'KEAS']);
  expect([after.tiles.map(({ tile }) => tile).join(''), playOf(after)]).toEqual(['KEAS', []]);
});

test('whatever is done, the draft holds exactly the rack, and no two tiles share a square', () => {
  const square = fc.record({ row: fc.nat(1), col: fc.nat(2) });
  const rows = fc.array(fc.stringMatching(/^[..A]{3}$/), { minLength: 2, maxLength: 2 });
  const racks = fc.array(fc.constantFrom('A', 'B', 'E', '?'), { minLength: 1, maxLength: 5 });
  const step = fc.record({
    kind: fc.nat(8),
    square,
    slot: fc.nat(4),
    key: fc.constantFrom(...'abk?'),
    rows,
    rack: racks,
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
      let [game, rack] = [gameOf('...', '...'), [...'AAB?']];
      let draft = reconcileDraft(EMPTY_DRAFT, game, rack);
      const random = seededRandom(steps.length);
      for (const { kind, square, slot, key, ...next } of steps) {
        const { id } = draft.tiles[slot % draft.tiles.length];
        draft = [
          () => tapSquare(game, draft, square),
          () => tapRackTile(game, draft, id),
          () => drop(game, draft, id, { square }),
          () => drop(game, draft, id, { slot }),
          () => typeKey(game, draft, key).draft,
          () => takeBack(draft),
          () => recallAll(draft),
          () => shuffleRack(draft, () => random(100)),
          () => reconcileDraft(draft, (game = gameOf(...next.rows)), (rack = next.rack)),
        ][kind]();
        const squares = laidTiles(draft).map(({ laid }) => laid);
        expect(draft.tiles.map(({ tile }) => tile).sort()).toEqual(rack.toSorted());
        expect(new Set(draft.tiles.map((tile) => tile.id)).size).toBe(rack.length);
        expect(new Set(squares.map(({ row, col }) => `${row} ${col}`)).size).toBe(squares.length);
        expect(squares.filter(({ row, col }) => game.board[row][col] !== null)).toEqual([]);
      }
    }),
  );
});
