import { loadKernel } from '../../../src/engine/kernel/kernel';
import { MoveGenerator } from '../../../src/engine/movegen/move-generator';
import { readRows, scenarioAt } from '../../support/search';

test('the kernel loads', () => {
  expect(loadKernel()).toBeDefined();
});

test('a machine that cannot run the kernel still finds the top score', () => {
  const compile = jest.spyOn(WebAssembly, 'Module').mockImplementation(() => {
    throw new Error('Wasm SIMD unsupported');
  });
  const generator = new MoveGenerator();
  expect(compile).toHaveBeenCalled();
  compile.mockRestore();
  const rows = readRows('positions.tsv').slice(0, 30);
  const scores = rows.map(([cgp]) => String(generator.load(scenarioAt(cgp)).best()?.score ?? 0));
  expect(scores).toEqual(rows.map((row) => row[3]));
});
