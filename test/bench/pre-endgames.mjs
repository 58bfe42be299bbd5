// How often the pre-endgame solver's move in a short time is as good as its move in a long one, on self-play positions.
//   --print         Prints the positions as CGP lines, and solves nothing.
//   --moves FILE    Also judges another engine's choices: a named move in JSON for each of those lines. It may be repeated.
//   --judge-ms MS   The most time for valuing a position's chosen moves side by side.
//   --lead POINTS   Takes only positions where neither side leads by more.
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { scenarioFromCgp } from '../../dist/analysis/cgp-scenario.js';
import { judgeMoves } from '../../dist/analysis/named-moves.js';
import { spellMove } from '../../dist/analysis/spelled-move.js';
import { chooseAction } from '../../dist/bots/levels/index.js';
import { playGame } from '../../dist/bots/self-play/play-game.js';
import { loadCatalog } from '../../dist/catalog/load-catalog.js';
import { selfPlaySetupFor } from '../../dist/cli/self-play/series.js';
import { UNLIMITED_BUDGET } from '../../dist/engine/budget.js';
import { bestByEquity } from '../../dist/engine/equity/equity.js';
import { MoveGenerator } from '../../dist/engine/movegen/move-generator.js';
import { solvePreEndgame } from '../../dist/engine/pre-endgame/solver.js';
import { cgpLine } from '../../dist/formats/cgp/line.js';
import { parseCgp } from '../../dist/formats/cgp/parse.js';
import { budgetFor } from '../../dist/workers/time-limits.js';

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: '2029' },
    count: { type: 'string', default: '40' },
    bag: { type: 'string', default: '1' },
    'short-ms': { type: 'string', default: '2000' },
    'long-ms': { type: 'string', default: '60000' },
    'judge-ms': { type: 'string', default: '20000' },
    lead: { type: 'string', default: '1000' },
    moves: { type: 'string', multiple: true, default: [] },
    print: { type: 'boolean', default: false },
  },
});
const ROUNDING = 1e-9;
const WARM_UP_MS = 1000;

function numberOption(name, min, max = Number.MAX_SAFE_INTEGER) {
  const value = Number(options[name]);
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new Error(`--${name} must be a whole number from ${min} to ${max}.`);
}

const [seed, count, bagCount] = [numberOption('seed', 0), numberOption('count', 1), numberOption('bag', 1, 4)];
const [shortMs, longMs, maxLead] = [numberOption('short-ms', 1), numberOption('long-ms', 1), numberOption('lead', 0)];
const judgeMs = numberOption('judge-ms', 1);
const catalog = loadCatalog();
const generator = new MoveGenerator();

/** The first turn with that bag in each game of `static` against itself, as its mover sees it. */
function selfPlayPositions() {
  const selfPlay = selfPlaySetupFor(undefined, 'tournament');
  const lines = [];
  for (let game = 0; lines.length < count; game++) {
    let found;
    playGame(selfPlay, [seed, game], (botView) => {
      if (botView.view.bagCount === bagCount) found ??= botView;
      return chooseAction('static', botView, { generator, budget: UNLIMITED_BUDGET });
    });
    if (!found) continue;
    const { view, seat } = found;
    if (Math.abs(view.seats[0].score - view.seats[1].score) > maxLead) continue;
    const rackOf = (each) => (each === seat ? view.seats[seat].rack : []);
    lines.push(cgpLine(view, rackOf, `etl ${view.setup.rules.exchangeMinBag};`));
  }
  return lines;
}

/** It reads every move before any search, so that a bad file fails at once. */
function readMoves(file, scenarios) {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  if (lines.length !== count) throw new Error(`${file} has ${lines.length} moves for ${count} positions.`);
  return scenarios.map((scenario, index) => {
    try {
      return judgeMoves(scenario, [JSON.parse(lines[index])])[0];
    } catch (error) {
      throw new Error(`${file}, line ${index + 1}: ${error.message}`, { cause: error });
    }
  });
}

function solve(scenario, timeMs, more) {
  const began = performance.now();
  const results = solvePreEndgame(generator, scenario, { ...more, budget: budgetFor({ timeMs }) });
  return { results, ms: performance.now() - began };
}

function nameOf(scenario, move) {
  const { type, at, word } = spellMove(scenario, move, 0);
  return type === 'play' ? `${at} ${word}` : type;
}

/** Values the moves side by side, as named moves. */
function valueOf(scenario, moves) {
  const distinct = new Map(moves.map((move) => [nameOf(scenario, move), move]));
  const { results } = solve(scenario, judgeMs, { moves: [...distinct.values()], only: true });
  const byName = new Map(results.map((result) => [nameOf(scenario, result.move), result]));
  return moves.map((move) => byName.get(nameOf(scenario, move)));
}

function judgePosition(scenario, otherMoves) {
  const [short, long] = [solve(scenario, shortMs), solve(scenario, longMs)];
  const byEquity = generator.unpack(bestByEquity(generator, scenario) ?? generator.pass());
  const [best, ...choices] = valueOf(scenario, [long.results[0].move, short.results[0].move, byEquity, ...otherMoves]);
  // A position is settled if nothing wins, or if the move of the highest equity always does.
  const canWin = [best, ...choices].some(({ winProbability }) => winProbability > ROUNDING);
  const isOpen = canWin && choices[1].winProbability < 1 - ROUNDING;
  return { best, choices, isOpen, shortMs: short.ms, longMs: long.ms };
}

function report(label, column, rows) {
  const winLost = ({ best, choices }) => best.winProbability - choices[column].winProbability;
  const asGood = rows.filter((row) => winLost(row) < ROUNDING);
  const inSpreadToo = asGood.filter(
    (row) => winLost(row) < -ROUNDING || row.best.meanSpread - row.choices[column].meanSpread < ROUNDING,
  );
  const meanLost = (100 * rows.reduce((sum, row) => sum + winLost(row), 0)) / rows.length;
  console.log(
    `${label}: wins as often in ${asGood.length} (${asGood.filter(({ isOpen }) => isOpen).length} of the open ones), ` +
      `and is as good in spread too in ${inSpreadToo.length}. It loses ${meanLost.toFixed(2)}% of a win on average.`,
  );
}

function benchmark(lines) {
  const scenarios = lines.map((line) => scenarioFromCgp(parseCgp(line, { catalog })));
  const others = options.moves.map((file) => readMoves(file, scenarios));
  const labels = [`The move in ${shortMs} ms`, 'The top equity', ...options.moves.map((file) => basename(file))];
  console.log(
    `${count} positions with ${bagCount} in the bag, one thread. Node ${process.version} on ${cpus()[0].model}`,
  );
  console.log(`Each line has: ${[`The move in ${longMs} ms`, ...labels].join(' | ')}. ~ marks an inexact value.`);
  solve(scenarios.at(-1), WARM_UP_MS);
  const rows = scenarios.map((scenario, index) => {
    const row = judgePosition(
      scenario,
      others.map((moves) => moves[index]),
    );
    const cells = [row.best, ...row.choices].map(
      ({ move, winProbability, meanSpread, exact }) =>
        `${nameOf(scenario, move)} ${exact ? '' : '~'}${(100 * winProbability).toFixed(1)}% ${meanSpread.toFixed(1)}`,
    );
    console.log(`${index + 1}. ${cells.join(' | ')} (the long search took ${(row.longMs / 1000).toFixed(1)} s)`);
    return row;
  });
  const exact = rows.filter(({ best, choices }) => [best, ...choices].every((value) => value.exact));
  console.log(`${rows.filter(({ isOpen }) => isOpen).length} were open: not all lost, nor all won by the top equity.`);
  console.log(
    `${exact.length} were judged exactly. The slowest short search took ${Math.round(Math.max(...rows.map((row) => row.shortMs)))} ms.`,
  );
  labels.forEach((label, column) => report(label, column, rows));
}

if (options.print) console.log(selfPlayPositions().join('\n'));
else benchmark(selfPlayPositions());
