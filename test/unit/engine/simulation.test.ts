import { scenarioOf } from '../../../src/bots/bot';
import { seededRandom } from '../../../src/core/random';
import { countTiles } from '../../../src/core/tiles';
import { PASS, type Move } from '../../../src/engine/movegen/move-generator';
import { unseenTiles, type Scenario } from '../../../src/engine/scenario';
import { inferLeaves } from '../../../src/engine/simulation/inference';
import { createRackSampler } from '../../../src/engine/simulation/rack-sampler';
import { simulate } from '../../../src/engine/simulation/simulation';
import { botViewFor, trap } from '../../support/bots';
import { budgetOf, generator, readRows, scenarioAt } from '../../support/search';
import { spell, Table, tiles, tileSet } from '../../support/table';

const MIDGAME = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15';

function simulated(scenario: Scenario, { checks = Infinity, seed = 1, ...plan } = {}) {
  const deal = createRackSampler(scenario, seededRandom(seed));
  const effort = { candidates: 8, plies: 2, minSamples: 0, maxSamples: 200, ...plan };
  return simulate(generator, scenario, { ...effort, deal, budget: budgetOf(checks) });
}

test('a deal has every unseen tile once, and the tiles that are known on their rack', () => {
  const scenario = scenarioAt(`${MIDGAME} AGIOTUW/QZ/ 0/20/0 0`);
  const deal = createRackSampler(scenario, seededRandom(1), Array(1000).fill(tiles('XJ')));
  const deals = Array.from({ length: 50 }, deal);
  for (const { racks, bag } of deals) {
    expect([racks.map(({ length }) => length), spell(racks[0].slice(0, 2)), bag.length]).toEqual([[7, 7], 'QZ', 74]);
    expect(countTiles([...racks.flat(), ...bag])).toEqual(countTiles([...unseenTiles(scenario), ...tiles('QZ')]));
  }
  expect(deals.filter(({ racks }) => spell(racks[1]).startsWith('XJ')).length).toBeGreaterThan(40);
});

test('a move that is clearly behind is dropped, and a bingo comes first', () => {
  const results = simulated(scenarioAt(`${MIDGAME} AEINRTV/ 0/20 0`), { candidates: 40, minSamples: 150 });
  expect(results[0].move.score).toBeGreaterThan(60);
  expect(results[0].samples).toBeGreaterThanOrEqual(150);
  expect(results.at(-1)!.samples).toBeLessThan(100);
});

test('a named move is tried as often as the best, and comes once if it is a candidate too', () => {
  const scenario = scenarioAt(`${MIDGAME} AEINRTV/ 0/20 0`);
  const plain = simulated(scenario, { minSamples: 100 });
  const last = generator.unpack(plain.at(-1)!.move);
  const exchange: Move = { type: 'exchange', score: 0, tiles: tiles('AE') };
  const results = simulated(scenario, { minSamples: 100, moves: [PASS, last, exchange, PASS] });
  const named = results.filter(({ named }) => named !== undefined).sort((a, b) => a.named! - b.named!);
  expect(named.map(({ move }) => generator.unpack(move))).toEqual([PASS, last, exchange]);
  expect(named.map(({ samples }) => samples)).toEqual(Array(3).fill(results[0].samples));
  expect([results.length, results[0].move]).toEqual([plain.length + 2, plain[0].move]);
});

test('a named move that is clearly behind does not keep the search going', () => {
  const [best, pass] = simulated(scenarioAt(`${MIDGAME} AEINRTV/ 0/20 0`), { candidates: 1, moves: [PASS] });
  expect([pass.named, pass.samples, best.samples]).toEqual([0, 48, 48]);
});

test('the standard error is how much the gap to the best move varies from seed to seed', () => {
  const scenario = scenarioAt(`${MIDGAME} AEINRTV/ 0/20 0`);
  const runs = Array.from({ length: 30 }, (_, seed) =>
    simulated(scenario, { seed, candidates: 1, maxSamples: 20, moves: [PASS] }),
  );
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const gaps = runs.map(([best, pass]) => best.winProbability - pass.winProbability);
  const deviation = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)));
  expect(mean(runs.map(([, pass]) => pass.standardError)) / deviation).toBeCloseTo(1, 0.2);
  expect(runs[0][0].standardError).toBe(0);
});

test('the chance of winning follows the lead', () => {
  const chances = ['0/300', '0/20', '300/0'].map(
    (scores) => simulated(scenarioAt(`${MIDGAME} AGIOTUW/ ${scores} 0`))[0].winProbability,
  );
  expect(chances).toEqual([expect.closeTo(0, 1), expect.closeTo(0.45, 0.5), expect.closeTo(1, 1)]);
});

test('it sees a reply that equity does not', () => {
  const results = simulated(trap(), { candidates: 50 });
  const lengthOf = (index: number) => {
    const move = generator.unpack(results.at(index)!.move);
    return move.type === 'play' ? move.placements.length : 0;
  };
  expect([lengthOf(0) === 3, lengthOf(-1)]).toEqual([false, 3]);
});

test('a play that goes out is worth exactly its score and twice the other rack', () => {
  const scenario = scenarioAt(readRows('endgames.tsv').find(([cgp]) => cgp.includes(' AEINST/INT '))![0]);
  const out = simulated(scenario).find(({ move }) => move.used === generator.rack.whole)!;
  const lead = scenario.score + out.move.score + 6 - scenario.opponents[0].score;
  expect([out.meanEquity, out.winProbability]).toEqual([out.move.score + 6, lead > 0 ? 1 : 0]);
});

test('with one scoreless turn left, a leader ends the game and a seat that is behind does not', () => {
  const scoreOfBest = (scores: string) => simulated(scenarioAt(`${MIDGAME} AGIOTUW/ ${scores} 5`))[0].move.score;
  expect([scoreOfBest('60/20'), scoreOfBest('0/60') > 0]).toEqual([0, true]);
});

test.each([1, 5, 100])('with time for %i turns, every candidate still has figures, from as many samples', (checks) => {
  const results = simulated(scenarioAt(`${MIDGAME} AGIOTUW/ 0/20 0`), { checks });
  expect([results.length, new Set(results.map(({ samples }) => samples)).size]).toEqual([8, 1]);
  expect(results.every(({ winProbability, meanEquity }) => winProbability > 0 && Number.isFinite(meanEquity))).toBe(
    true,
  );
});

test('an opponent that played off two bad tiles for little is taken to have kept good ones', () => {
  const rest = tileSet.tiles.filter((_, index) => index % 7 !== 0);
  const table = new Table({ racks: ['UGAERST', 'DDLLOOW'], bag: spell(rest) });
  table.play('8H UG');
  const situation = botViewFor(table.state);
  const scenario = scenarioOf(situation);
  const leaves = inferLeaves(generator, scenario, situation.view.lastPlay!.play!, seededRandom(1), budgetOf(50_000));
  const dearShare = (list: readonly number[]) => list.filter((tile) => tileSet.values[tile] >= 4).length / list.length;
  expect(leaves.length).toBeGreaterThan(10);
  expect(dearShare(leaves.flat())).toBeLessThan(dearShare(unseenTiles(scenario)) / 2);
});
