import { BLANK, type Tile } from '../../core/tiles';
import { maxExchangeSize } from '../../rules/moves/actions';
import { variantOf } from '../../rules/variants';
import type { Budget } from '../budget';
import { canSolve, negamaxOf } from '../endgame/solver';
import { loadForEquity } from '../equity/equity';
import type { Move, MoveGenerator } from '../movegen/move-generator';
import { isSamePackedMove, type PackedMove } from '../movegen/packed-move';
import { passesToEnd, unseenTiles, type Scenario } from '../scenario';
import { stepOf } from '../simulation/rollout';
import { estimateWinProbability } from '../evaluation/win-probability';
import { modelOf } from '../../lexicon/model-file';
import { compareCandidates } from './candidate';
import { Continuation } from './continuation';
import { sortedTiles, type Knowledge } from './draws';
import { Schedule, workOn, type Entry } from './schedule';

export const MAX_BAG_FOR_PRE_ENDGAME = 4;

export interface PreEndgamePlan {
  /** They are always in the answer. They are taken on trust, so a phony may be among them. */
  readonly moves?: readonly Move[];
  /** No other moves are tried. */
  readonly only?: boolean;
  readonly budget: Budget;
}

export interface PreEndgameCandidate {
  readonly move: Move;
  /** A tie is half a win. */
  readonly winProbability: number;
  readonly meanSpread: number;
  /** Every draw was solved to the end. */
  readonly exact: boolean;
  /** Of its gap in `winProbability` to the best. */
  readonly standardError: number;
}

/** Only racks with blanks have more plays, and no search is long enough to reach them. */
const MAX_PLAYS_TRIED = 20_000;
/** Equity is no guide to these, so they enter early whatever it is. */
const EARLY = { place: 12, exchanges: 2 };
/** The answer has so many moves, besides the named. */
const MOVES_GIVEN = 20;
/** A move that has had less than this share of the work of a lower one may lead by chance. */
const SHARE_TO_LEAD = 0.1;

/** The costliest rack that can be made from these tiles. */
function withMostBlanks(tiles: readonly Tile[], rackSize: number): Tile[] {
  return tiles.toSorted((a, b) => Number(b === BLANK) - Number(a === BLANK)).slice(0, rackSize);
}

export function isPreEndgame(scenario: Scenario): boolean {
  const { setup, rack, opponents, bagCount } = scenario;
  if (!variantOf(setup).wordsCross || opponents.length !== 1) return false;
  const tiles = [...rack, ...opponents[0].known, ...unseenTiles(scenario)];
  return bagCount >= 1 && bagCount <= MAX_BAG_FOR_PRE_ENDGAME && canSolve(withMostBlanks(tiles, setup.rackSize));
}

function knowledgeOf(scenario: Scenario): Knowledge {
  const { rack, score, opponents, bagCount } = scenario;
  return {
    rack,
    unseen: unseenTiles(scenario),
    known: sortedTiles(opponents[0].known),
    shown: [],
    bagCount,
    lead: score - opponents[0].score,
    passesToEnd: passesToEnd(scenario),
    scorelessToEnd: Math.max(scenario.setup.rules.scorelessLimit - scenario.scorelessInARow, 1),
  };
}

/** Every move, in the order in which they are worth trying. */
function everyMove(generator: MoveGenerator, scenario: Scenario, budget: Budget): PackedMove[] {
  const plays = generator.playsInTime(MAX_PLAYS_TRIED, budget);
  const exchanges = generator.exchanges(Infinity, maxExchangeSize(scenario.setup, scenario.bagCount));
  const early = [generator.pass(), ...exchanges.splice(0, EARLY.exchanges)];
  return [...plays, ...exchanges].sort((a, b) => b.value - a.value).toSpliced(EARLY.place, 0, ...early);
}

/** The leading entries, less any at the top that time ran out on before they were tested. */
function tested(entries: readonly Entry[]): Entry[] {
  const enough = SHARE_TO_LEAD * Math.max(...entries.filter(({ isNamed }) => !isNamed).map(workOn), 0);
  const first = entries.findIndex((entry) => entry.candidate.isExact || workOn(entry) >= enough);
  return entries.filter(({ isNamed }, rank) => isNamed || (rank >= first && rank < first + MOVES_GIVEN));
}

/** Ranks moves by the chance of winning, best first. The scenario must be a pre-endgame. It is left loaded for equity. */
export function solvePreEndgame(
  generator: MoveGenerator,
  scenario: Scenario,
  { moves = [], only = false, budget }: PreEndgamePlan,
): PreEndgameCandidate[] {
  const negamax = negamaxOf(generator);
  negamax.load(scenario);
  loadForEquity(generator, scenario);
  const packed = moves.map((move) => generator.pack(move));
  const named = packed.filter((move, index) => packed.findIndex((each) => isSamePackedMove(each, move)) === index);
  const others = only
    ? []
    : everyMove(generator, scenario, budget).filter((move) => !named.some((each) => isSamePackedMove(each, move)));
  const steps = [...named, ...others].map((move) => stepOf(generator, move));
  const knowledge = knowledgeOf(scenario);
  const continuation = new Continuation(generator, negamax, scenario);
  const schedule = new Schedule(continuation, knowledge, steps, named.length, scenario.setup.rackSize, budget);
  schedule.run();
  loadForEquity(generator, scenario);

  const candidates = tested(schedule.entries).map(({ candidate }) => candidate);
  const results = candidates.map((candidate, rank) => ({
    packedMove: candidate.step.move,
    winProbability: candidate.winProbability,
    meanSpread: candidate.meanSpread,
    exact: candidate.isExact,
    standardError: rank === 0 ? 0 : Math.sqrt(candidate.variance + candidates[0].variance),
  }));
  // Time may have run out before these met a draw.
  const untried = [...named, ...others.slice(0, schedule.entries.every(({ isNamed }) => isNamed) ? 1 : 0)]
    .filter((move) => !candidates.some(({ step }) => step.move === move))
    .map((move) => ({
      packedMove: move,
      winProbability: estimateWinProbability(modelOf(scenario.lexicon).winCurve, knowledge.lead + move.value, 0, false),
      meanSpread: move.value,
      exact: false,
      standardError: 1,
    }));
  return [...results, ...untried]
    .flatMap(({ packedMove, ...figures }) => {
      const given = moves.filter((_, index) => isSamePackedMove(packed[index], packedMove));
      return (given.length > 0 ? given : [generator.unpack(packedMove)]).map((move) => ({ move, ...figures }));
    })
    .sort(compareCandidates);
}
