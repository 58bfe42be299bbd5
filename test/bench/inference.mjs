// How well inference foretells the tiles that a mover kept: in self-play at each level named, or in the GCG files named.
// It sees what the opponent saw: the board, the move and its own rack.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { tileProbabilities } from '../../dist/analysis/inference.js';
import { chooseAction, isLevel } from '../../dist/bots/levels/index.js';
import { playGame } from '../../dist/bots/self-play/play-game.js';
import { loadCatalog } from '../../dist/catalog/load-catalog.js';
import { selfPlaySetupFor } from '../../dist/cli/self-play/series.js';
import { emptyBoard, rackTilesOf, rackTilesOn, withTiles } from '../../dist/core/board.js';
import { seededRandom } from '../../dist/core/random.js';
import { countTiles, subtractTiles } from '../../dist/core/tiles.js';
import { UNLIMITED_BUDGET } from '../../dist/engine/budget.js';
import { MoveGenerator } from '../../dist/engine/movegen/move-generator.js';
import { inferFromMove } from '../../dist/engine/simulation/inference.js';
import { readGameFile } from '../../dist/formats/game-file.js';
import { allTiles, knownRack, standingPlays } from '../../dist/rules/state/state.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '40' },
    seed: { type: 'string', default: '2028' },
    leaves: { type: 'string', default: '2000' },
  },
});
const BAND_TOPS = [0.02, 0.1, 0.2, 0.4, 0.6, 1];
const NO_TIME = { spent: () => 1 };

const selfPlay = selfPlaySetupFor(undefined, 'tournament');
const generator = new MoveGenerator();

/** Each play that kept tiles from a full rack, with tiles in the bag. */
function* playsOf(state) {
  const { setup, turns } = state;
  let board = emptyBoard(setup.layout);
  for (const turn of standingPlays(state)) {
    const { seat, placements, score } = turn.event;
    const reply = turns.find(({ number, event }) => number > turn.number && event.seat !== seat);
    const known = reply ? knownRack(reply) : [];
    const unseen = subtractTiles(allTiles(state), [...rackTilesOn(board), ...known]).left;
    const bagCount = unseen.length + known.length - 2 * setup.rackSize;
    const used = rackTilesOf(placements);
    const kept = subtractTiles(knownRack(turn), used).left;
    if (bagCount > 0 && kept.length > 0 && kept.length + used.length === setup.rackSize) {
      const opponents = [{ score: 0, rackCount: setup.rackSize, known }];
      const position = {
        lexicon: selfPlay.lexicon,
        setup,
        board,
        rack: [],
        opponents,
        unseen: countTiles(unseen),
        bagCount,
      };
      yield { observed: { ...position, rackCount: setup.rackSize, used, moveScore: score }, kept };
    }
    board = withTiles(board, placements);
  }
}

function forecast(observed, budget) {
  const plan = { maxLeaves: Number(options.leaves), random: seededRandom(1), budget };
  return tileProbabilities(inferFromMove(generator, observed, plan).leaves);
}

function report(label, games) {
  const plays = games.flatMap((state) => [...playsOf(state)]);
  const bands = BAND_TOPS.map(() => ({ count: 0, foretold: 0, kept: 0 }));
  let [error, blindError] = [0, 0];
  for (const { observed, kept } of plays) {
    const blind = forecast(observed, NO_TIME);
    forecast(observed, UNLIMITED_BUDGET).forEach((probability, tile) => {
      if (blind[tile] === 0) return;
      const outcome = Number(kept.includes(tile));
      error += (probability - outcome) ** 2;
      blindError += (blind[tile] - outcome) ** 2;
      const band = bands[BAND_TOPS.filter((top) => top < Math.min(probability, 1)).length];
      band.count += 1;
      band.foretold += probability;
      band.kept += outcome;
    });
  }
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  console.log(
    `${label}: ${plays.length} plays, Brier score ${percent(1 - error / blindError)} below that of the draw alone`,
  );
  for (const { count, foretold, kept } of bands.filter((band) => band.count > 0)) {
    console.log(`  foretold ${percent(foretold / count)}, kept ${percent(kept / count)} (${count} tiles)`);
  }
}

const sources = positionals.length > 0 ? positionals : ['static', 'greedy', 'medium'];
for (const level of sources.filter(isLevel)) {
  const games = Array.from({ length: Number(options.games) }, (_, game) =>
    playGame(selfPlay, [Number(options.seed), game], (view) =>
      chooseAction(level, view, { generator, budget: UNLIMITED_BUDGET }),
    ),
  );
  report(level, games);
}
const files = sources.filter((source) => !isLevel(source));
if (files.length > 0) {
  const catalog = loadCatalog();
  const records = files.map((file) => readGameFile(readFileSync(file), { catalog }));
  report(
    `${files.length} records`,
    records.map(({ record }) => record.state),
  );
}
