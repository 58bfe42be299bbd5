import { endgameOf } from '../../../src/analysis/cgp-scenario';
import { analyseEndgame } from '../../../src/analysis/endgame';
import { PASS } from '../../../src/engine/movegen/move-generator';
import { budgetOf, generator, scenarioAt } from '../../support/search';
import { sparsePosition } from '../../support/sparse-position.cjs';

test('with no time to count the plays, every line is still played to its end, and none is called exact', () => {
  const endgame = endgameOf(scenarioAt(sparsePosition('AEIRS???????', { isEndgame: true })));
  const { candidates, ...best } = analyseEndgame(generator, endgame, [PASS], budgetOf(4));
  expect(candidates.map(({ move }) => move.type)).toEqual(['pass']);
  for (const { exact, line } of [best, ...candidates]) expect([exact, line.at(-1)?.leave]).toEqual([false, []]);
});
