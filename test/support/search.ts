import { scenarioFromCgp } from '../../src/analysis/cgp-scenario';
import { MoveGenerator, type Move, type SearchPosition } from '../../src/engine/movegen/move-generator';
import { parseCgp } from '../../src/formats/cgp/parse';
import { readData } from './files';
import { catalog } from './table';

// One generator serves every test, as it does in a worker, so state left over from another board would show.
export const generator = new MoveGenerator();

export function rankPlays(position: SearchPosition, limit = Infinity, offset = 0) {
  const { moves, playCount } = generator.load(position).all(offset + limit);
  const plays = moves.ranked(offset).map((move) => generator.unpack(move) as Extract<Move, { type: 'play' }>);
  return { total: playCount, plays };
}

export const scenarioAt = (cgp: string) => scenarioFromCgp(parseCgp(cgp, { catalog }));

export const readRows = (name: string) =>
  readData(name)
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));

/** A budget that runs out when it has been asked this often, so that tests never depend on the machine's speed. */
export function budgetOf(checks: number) {
  let asked = 0;
  return { spent: () => asked++ / checks };
}
