// The mean time, on one thread, to generate and score every move of each position in test/data/positions.tsv.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { MoveGenerator } from '../../dist/engine/movegen/move-generator.js';
import { parseCgp } from '../../dist/formats/cgp/parse.js';
import { loadCatalog } from '../../dist/catalog/load-catalog.js';

const WARM_UP_ROUNDS = 2;
const ROUNDS = 9;

const catalog = loadCatalog();
const table = readFileSync(process.argv[2] ?? new URL('../data/positions.tsv', import.meta.url), 'utf8');
const rows = table
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));

// Each position brings its own setup, so the generator works out all its cross-sets afresh, inside the timing.
const positions = rows.map(([cgp]) => {
  const { lexicon, setup, position } = parseCgp(cgp, { catalog });
  return { lexicon, setup, board: position.board, rack: position.racks[0] };
});
const generator = new MoveGenerator();

function checkAnswers() {
  positions.forEach((position, index) => {
    const [cgp, count, scoreSum] = rows[index];
    const moves = generator.load(position).leading(Infinity);
    const sum = moves.reduce((total, { score }) => total + score, 0);
    if (moves.length !== Number(count) || sum !== Number(scoreSum)) throw new Error(`Wrong moves for ${cgp}`);
  });
}

function meanMicroseconds(search) {
  const began = performance.now();
  for (const position of positions) search(generator.load(position));
  return ((performance.now() - began) * 1000) / positions.length;
}

function report(label, search) {
  const times = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, () => meanMicroseconds(search))
    .slice(WARM_UP_ROUNDS)
    .sort((a, b) => a - b)
    .map(Math.round);
  console.log(
    `${label}: ${times[ROUNDS >> 1]} µs a position (median of ${ROUNDS} rounds, ${times[0]} to ${times.at(-1)})`,
  );
}

checkAnswers();
const moveCount = rows.reduce((total, row) => total + Number(row[1]), 0);
console.log(`${rows.length} positions, ${moveCount} moves, one thread. Node ${process.version} on ${cpus()[0].model}`);
report('Every move, scored and kept', (loaded) => loaded.all(Infinity));
report('The top score alone', (loaded) => loaded.best());
