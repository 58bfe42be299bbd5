import { withTiles } from '../core/board';
import { MAX_ENDGAME_PLAYS, MAX_LISTED_PLAYS } from '../core/limits';
import { seededRandom } from '../core/random';
import { subtractTiles } from '../core/tiles';
import { solveEndgame, type Endgame } from '../engine/endgame/solver';
import { loadForEquity } from '../engine/equity/equity';
import type { Scenario } from '../engine/scenario';
import { createRackSampler } from '../engine/simulation/rack-sampler';
import { simulate } from '../engine/simulation/simulation';
import type { Warning } from '../formats/game-record';
import { maxExchangeSize } from '../rules/moves/actions';
import type { JsonText } from '../util/json';
import { Refusal } from '../util/refusal';
import { generator, withCachedLexicon } from '../workers/jobs/thread-state';
import { budgetFor, type Timed } from '../workers/time-limits';
import { spellMove, spellPacked, tilesUsedBy, type SpelledMove } from './spelled-move';

export interface MoveQuery {
  readonly sort: 'score' | 'equity';
  readonly limit: number;
  readonly offset: number;
}

export interface SimulationQuery {
  readonly candidates: number;
  readonly plies: number;
  readonly samples: number;
  readonly seed: number;
}

/** What every analysis answers besides. */
export interface AnalysisNotes {
  readonly lexicon: string;
  readonly warnings: Warning[];
}

export interface MoveAnalysis extends AnalysisNotes {
  readonly total: number;
  readonly moves: SpelledMove[];
  readonly nextOffset: number | null;
}

export interface EndgameAnalysis {
  readonly spread: number;
  readonly exact: boolean;
  readonly line: SpelledMove[];
}

export interface SimulationAnalysis {
  readonly candidates: { move: SpelledMove; winProbability: number; meanEquity: number; samples: number }[];
}

const MIN_SAMPLES_OF_THE_BEST = 1000;

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

function tooManyPlays(most: number, task: string): Refusal {
  const advice = 'Give a rack with fewer blanks, or use /v1/analysis/simulation.';
  return new Refusal('too-large', `A rack has over ${most} plays here, too many to ${task}. ${advice}`);
}

/** The answer is written as JSON here, since copying and writing 5,000 moves would hold up the main thread. */
export function rankMoves(job: MoveQuery & { scenario: Scenario; notes: AnalysisNotes }): JsonText<MoveAnalysis> {
  const { sort, limit, offset, notes } = job;
  const scenario = withCachedLexicon(job.scenario);
  const maxExchanged = sort === 'equity' ? maxExchangeSize(scenario.setup, scenario.bagCount) : 0;
  const loaded = sort === 'equity' ? loadForEquity(generator, scenario) : generator.load(scenario);
  const { moves: list, playCount: total } = loaded.all(offset + limit, maxExchanged, MAX_LISTED_PLAYS);
  if (total > MAX_LISTED_PLAYS) throw tooManyPlays(MAX_LISTED_PLAYS, 'list');
  // A move shows its equity even where that did not rank it.
  if (sort === 'score') loadForEquity(generator, scenario);
  const moves = list.ranked(offset).map((move) => spellPacked(scenario, move));
  const nextOffset = offset + limit < list.total ? offset + limit : null;
  return JSON.stringify({ total, moves, nextOffset, ...notes } satisfies MoveAnalysis);
}

/** Each move's equity is the spread from that move on, for the side that makes it. */
export function solvePosition(job: Timed & { endgame: Endgame }): EndgameAnalysis {
  const budget = budgetFor(job.allowance);
  const endgame = withCachedLexicon(job.endgame);
  // The solver lists every play of both racks before it looks at the time.
  for (const rack of [endgame.rack, endgame.opponentRack]) {
    const { playCount } = generator.load({ ...endgame, rack }).all(1, 0, MAX_ENDGAME_PLAYS);
    if (playCount > MAX_ENDGAME_PLAYS) throw tooManyPlays(MAX_ENDGAME_PLAYS, 'solve');
  }
  const { spread, exact, line } = solveEndgame(generator, endgame, budget);
  let { board, rack, opponentRack } = endgame;
  let equity = spread;
  const spelled = line.map((move) => {
    const spelledMove = spellMove({ ...endgame, board, rack }, move, equity);
    if (move.type === 'play') board = withTiles(board, move.placements);
    [rack, opponentRack] = [opponentRack, subtractTiles(rack, tilesUsedBy(move)).left];
    equity = move.score - equity;
    return spelledMove;
  });
  return { spread, exact, line: spelled };
}

export function simulateMoves(job: SimulationQuery & Timed & { scenario: Scenario }): SimulationAnalysis {
  const { candidates, plies, samples: maxSamples, seed } = job;
  const scenario = withCachedLexicon(job.scenario);
  const budget = budgetFor(job.allowance);
  const deal = createRackSampler(scenario, seededRandom(seed));
  const plan = { candidates, plies, minSamples: MIN_SAMPLES_OF_THE_BEST, maxSamples, deal, budget };
  const results = simulate(generator, scenario, plan).map(({ move, winProbability, meanEquity, samples }) => ({
    move: spellPacked(scenario, move),
    winProbability: rounded(winProbability, 3),
    meanEquity: rounded(meanEquity, 2),
    samples,
  }));
  return { candidates: results.sort((a, b) => b.winProbability - a.winProbability || b.meanEquity - a.meanEquity) };
}
