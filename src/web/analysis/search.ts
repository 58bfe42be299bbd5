/**
 * Runs a search as a series of requests. Each round shows what is known so far, and hanging up on one stops the
 * server's work without losing the rounds before it.
 */
import type { Move, NamedMove, PositionDetails } from '../../client/api';
import type { LookupClient } from '../../client/lookup-client';
import { isRefusal } from '../../client/errors';
import { moveKey } from './notation';

export type SearchName = NonNullable<PositionDetails['search']>;

export interface SearchedMove {
  readonly move: Move;
  readonly winProbability?: number;
  /** The gain on the opponent: to the end of the game, or over the turns that were simulated. */
  readonly spread: number;
  /** A simulation has none: all its figures are estimates. */
  readonly exact?: boolean;
  /** How often the leading move was tried, in the rounds that this move was in. */
  readonly trials?: number;
  /** In an endgame: both sides' best moves, from this one on. */
  readonly line?: readonly Move[];
}

export interface Findings {
  /** Best first. */
  readonly moves: readonly SearchedMove[];
  /** More time would not change the best move. */
  readonly isSettled: boolean;
}

export interface SearchPlan {
  readonly search: SearchName;
  readonly position: string;
  /** The player's own. */
  readonly moves: NamedMove[];
  /** The endgame solver values only the best move and named ones, so these are named once that is done. */
  readonly others: NamedMove[];
  readonly roundsMs: readonly number[];
}

interface Round {
  readonly client: LookupClient;
  readonly body: Pick<SearchPlan, 'position' | 'moves'> & { readonly timeMs: number };
  readonly signal: AbortSignal;
  readonly earlier: readonly SearchedMove[];
  /** Whether the server has left much of the round's time unused. */
  readonly isEarly: () => boolean;
}

/** The trials of a simulation add up. A solver starts afresh, so each of its rounds dwarfs all before it. */
const SIMULATION_ROUNDS_MS = [500, 1500, ...new Array<number>(9).fill(2000)];
const SOLVER_ROUNDS_MS = [500, 2000, 8000, 30_000];
const OTHERS_MS = 2000;
const EARLY_SHARE = 0.8;
/** The server tries a move that is clearly the best this often before it ends a simulation. */
const TRIALS_TO_SETTLE = 1000;

export function roundsFor(search: SearchName, limitMs: number): number[] {
  const cut = (rounds: number[]): number[] => rounds.map((ms) => Math.min(ms, limitMs));
  return search === 'simulation' ? cut(SIMULATION_ROUNDS_MS) : [...new Set(cut(SOLVER_ROUNDS_MS))];
}

/** A round has one weight for all its moves, since they were compared on the same draws. */
export function pooled(earlier: readonly SearchedMove[], round: readonly SearchedMove[]): SearchedMove[] {
  const moves = new Map(earlier.map((each) => [moveKey(each.move), each]));
  for (const next of round) {
    const { winProbability = 0, spread = 0, trials = 0 } = moves.get(moveKey(next.move)) ?? {};
    const total = trials + (next.trials ?? 0);
    const mean = (before: number, now = 0): number => (total === 0 ? now : now + ((before - now) * trials) / total);
    moves.set(moveKey(next.move), {
      move: next.move,
      winProbability: mean(winProbability, next.winProbability),
      spread: mean(spread, next.spread),
      trials: total,
    });
  }
  return [...moves.values()].sort((a, b) => (b.winProbability ?? 0) - (a.winProbability ?? 0) || b.spread - a.spread);
}

function bySpread(moves: readonly SearchedMove[]): SearchedMove[] {
  return moves.toSorted((a, b) => b.spread - a.spread);
}

const ROUNDS: Readonly<Record<SearchName, (round: Round) => Promise<Findings>>> = {
  async simulation({ client, body, signal, earlier, isEarly }) {
    const { candidates } = await client.simulation(body, signal);
    const trials = Math.max(...candidates.map(({ samples }) => samples));
    const round = candidates.map((each) => ({ ...each, spread: each.meanEquity, trials }));
    return { moves: pooled(earlier, round), isSettled: isEarly() && trials >= TRIALS_TO_SETTLE };
  },
  async 'pre-endgame'({ client, body, signal, isEarly }) {
    const { candidates } = await client.preEndgame({ ...body, withOthers: true }, signal);
    const moves = candidates.map((each) => ({ ...each, spread: each.meanSpread }));
    return { moves, isSettled: isEarly() && moves[0].exact };
  },
  async endgame({ client, body, signal }) {
    const { line, spread, exact, candidates } = await client.endgame(body, signal);
    const moves = bySpread([{ move: line[0], line, spread, exact }, ...candidates]);
    return { moves, isSettled: moves.every((each) => each.exact) };
  },
};

/** Gives the findings after each round, until they are settled or the rounds run out. */
export async function* runSearch(
  client: LookupClient,
  { search, roundsMs, others, ...question }: SearchPlan,
  signal: AbortSignal,
): AsyncGenerator<Findings> {
  let findings: Findings = { moves: [], isSettled: false };
  for (const [index, timeMs] of roundsMs.entries()) {
    const began = performance.now();
    const isEarly = (): boolean => performance.now() - began < EARLY_SHARE * timeMs;
    const body = { ...question, timeMs };
    try {
      findings = await ROUNDS[search]({ client, body, signal, earlier: findings.moves, isEarly });
    } catch (error) {
      // Others had the workers. The next round waits its turn again.
      if (isRefusal(error, 'busy') && index < roundsMs.length - 1) continue;
      throw error;
    }
    yield findings;
    if (findings.isSettled) break;
  }
  if (search !== 'endgame' || !findings.isSettled || others.length === 0) return;
  const timeMs = Math.min(OTHERS_MS, Math.max(...roundsMs));
  const { candidates } = await client.endgame({ ...question, moves: others, timeMs }, signal);
  yield { ...findings, moves: bySpread([...findings.moves, ...candidates.filter(({ exact }) => exact)]) };
}
