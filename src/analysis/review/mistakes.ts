/** When a deep review calls a move a mistake. */
import type { SpelledMove } from '../spelled-move';
import type { DeepVerdict } from './review';
import { roundedChance, roundedPoints } from './rounding';

/** How far a rival is ahead of the move that was made, and how much of that could be noise. */
export interface Gap {
  readonly size: number;
  readonly noise: number;
}

export interface Comparison {
  /** Null if the review must not recommend it, as with a phony. */
  readonly made: SpelledMove | null;
  readonly rival: SpelledMove;
  /** The chance of winning after the move that was made. */
  readonly winProbability: number;
  readonly win: Gap;
  readonly points: Gap;
}

const STANDARD_ERRORS = 2;
/** Estimates of the chance rest on a model, which no number of deals makes finer than this. */
const LEAST_WIN_NOISE = 0.005;
/** With less than this to win or to lose, the game is as good as decided, and points count instead. */
const DECIDED = 0.05;

export function noiseOf(standardError: number): number {
  return STANDARD_ERRORS * standardError;
}

export function winNoiseOf(standardError: number): number {
  return Math.max(noiseOf(standardError), LEAST_WIN_NOISE);
}

function isClear({ size, noise }: Gap): boolean {
  return size > noise;
}

/** Points count only where they cannot have been given up for a better chance. */
function losesPoints({ winProbability, win, points }: Comparison): boolean {
  const isDecided = Math.min(winProbability, 1 - winProbability) < DECIDED;
  const isLevel = win.size === 0 && win.noise === 0;
  return isClear(points) && (isLevel || (isDecided && win.size >= -win.noise));
}

/** A move that is not clearly worse than its rival loses nothing, and is itself the best. */
export function verdictOf(comparison: Comparison): Omit<DeepVerdict, 'method'> {
  const { made, rival, winProbability, win, points } = comparison;
  const isMistake = isClear(win) || losesPoints(comparison);
  const hasSlurAnEqual = made?.offensive === true && win.size >= -win.noise && points.size >= -points.noise;
  return {
    best: isMistake || hasSlurAnEqual ? rival : (made ?? rival),
    equityLost: isMistake ? roundedPoints(Math.max(points.size, 0)) : 0,
    winProbability: roundedChance(winProbability),
    winLost: isClear(win) ? roundedChance(win.size) : 0,
  };
}
