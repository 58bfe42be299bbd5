import { ApiError } from '../../../src/client/errors';
import { linkTo, NO_VARIATION, parseAddress, requestFor, withLine, withRack } from '../../../src/web/analysis/address';
import { erase, fittedTo, typeLetter, type Editing } from '../../../src/web/analysis/editing';
import { pooled, roundsFor, runSearch } from '../../../src/web/analysis/search';
import { chanceOfHolding, filledRack } from '../../../src/web/analysis/tile-pool';
import { parseRoute } from '../../../src/web/route';

// Preact is an ES module, and the routes need it only for their hook.
jest.mock('preact/hooks', () => ({}));

describe('the address', () => {
  const plies = [
    { rack: 'Ñ[CH]?', tries: ['-', '-[CH]?'] },
    { move: '8H [CH]iCO', rack: 'AB', tries: ['H7 A.'] },
    { move: '-', tries: [] },
  ];
  const address = { position: '15/15 ?A/ 0/-5 0 x {"a&b":"#+%"};', game: 'g', turn: 3, plies, at: 1 };

  test('gives back all that went into it', () => {
    const { query } = parseRoute(linkTo(address)) as { query: string };
    expect(parseAddress(query)).toEqual(address);
    expect(parseAddress('at=7&turn=-1')).toEqual(NO_VARIATION);
  });

  test('asks for the moves up to the one that is shown', () => {
    const line = [{ move: { at: '8H', word: '[CH]iCO' }, rack: 'AB' }];
    expect(requestFor(address)).toEqual({ position: address.position, racks: ['Ñ[CH]?'], line });
  });

  test('keeps a line when its move is played again, and drops it for another move or rack', () => {
    expect(withLine({ ...address, at: 0 }, [{ move: '8H [CH]iCO', tries: [] }])).toEqual(address);
    expect(withLine({ ...address, at: 0 }, [{ move: '-', tries: [] }]).plies).toEqual([plies[0], plies[2]]);
    expect(withRack(address, 'Z').plies).toEqual([plies[0], { move: '8H [CH]iCO', rack: 'Z', tries: [] }]);
  });
});

describe('a search', () => {
  const exchange = (tile: string) => ({ type: 'exchange' as const, exchanged: [tile], score: 0, leave: [], equity: 0 });
  const found = (tile: string, winProbability: number, trials: number) => ({
    move: exchange(tile),
    winProbability,
    spread: 100 * winProbability,
    trials,
  });

  test('pools the rounds of a simulation by their trials', () => {
    expect(
      pooled([found('A', 0.5, 100), found('B', 0.25, 100)], [found('A', 0.25, 300), found('B', 0.5, 300)]),
    ).toEqual([found('B', 0.4375, 400), found('A', 0.3125, 400)]);
  });

  test("keeps to the server's limit", () => {
    expect([roundsFor('endgame', 1000), Math.max(...roundsFor('simulation', 700))]).toEqual([[500, 1000], 700]);
  });

  test('goes on past a busy server and an estimate, until the best move is exact', async () => {
    const answer = (exact: boolean) => ({ candidates: [{ move: exchange('A'), meanSpread: 3, exact }] });
    const preEndgame = jest
      .fn()
      .mockRejectedValueOnce(new ApiError({ status: 503, code: 'busy', title: '', detail: '' }))
      .mockResolvedValueOnce(answer(false))
      .mockResolvedValueOnce(answer(true));
    const plan = {
      search: 'pre-endgame' as const,
      position: '',
      moves: [{}],
      others: [],
      roundsMs: [1e5, 2e5, 3e5, 4e5],
    };
    const settled: boolean[] = [];
    for await (const { isSettled } of runSearch({ preEndgame } as never, plan, new AbortController().signal))
      settled.push(isSettled);
    expect(settled).toEqual([false, true]);
    expect(preEndgame.mock.lastCall[0]).toEqual({ position: '', moves: [{}], withOthers: true, timeMs: 3e5 });
  });
});

test('a rack is filled from tiles that nobody is known to hold', () => {
  const seats = [
    { rack: ['Q'], rackCount: 3 },
    { rack: ['A', 'Z'], rackCount: 2 },
  ];
  expect(filledRack({ seats, toMove: 0, unseen: { A: 2, B: 1, Z: 1 } } as never).sort()).toEqual(['A', 'B', 'Q']);
  expect(chanceOfHolding({ unseen: { A: 2, B: 2 } }, 'A', 2)).toBeCloseTo(5 / 6);
});

describe('setting a board up', () => {
  const empty = (side: number) => Array.from({ length: side }, () => Array(side).fill(null));
  const tiles = { board: empty(3), start: null, tileValues: { A: 1, C: 3, CH: 5, H: 4, '?': 0 } };
  const start: Editing = { board: empty(3), spot: { row: 1, col: 0 }, direction: 'across' };
  const typed = (keys: string, from = start) => [...keys].reduce((now, key) => typeLetter(tiles, now, key), from);

  test('two keys make one tile, a blank too, and Backspace works at the edge', () => {
    const editing = typed('chkác', { ...start, isBlank: true });
    expect([editing.board[1], erase(erase(editing)).board[1]]).toEqual([
      ['ch', 'A', 'C'],
      ['ch', null, null],
    ]);
  });

  test('the tiles keep to the centre of a board of another size', () => {
    const larger = fittedTo(empty(5), typed('aca'));
    expect([larger.board[2], fittedTo(empty(3), larger).board]).toEqual([
      [null, 'A', 'C', 'A', null],
      typed('aca').board,
    ]);
  });
});
