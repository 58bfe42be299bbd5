/** When a move solves a puzzle. */
import type { Placement } from '../../core/board';
import { sameTiles } from '../../core/tiles';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import { judgeMove, phoniesOf, type NamedMove } from '../named-moves';
import { CLEAR, MARGIN, type Loss, type Puzzle } from './puzzle';

/** Refuses an illegal move. A phony is let through under any rules, since it is a wrong answer and no slip. */
export function readAnswer(scenario: Scenario, named: NamedMove): { move: Move; invalidWords: string[] } {
  const { setup } = scenario;
  const invalidWord = setup.rules.invalidWord === 'allow' ? 'allow' : 'challenge';
  const move = judgeMove({ ...scenario, setup: { ...setup, rules: { ...setup.rules, invalidWord } } }, named);
  return { move, invalidWords: phoniesOf(scenario, move) };
}

function isSameMove(a: Move, b: Move): boolean {
  if (a.type === 'exchange' && b.type === 'exchange') return sameTiles(a.tiles, b.tiles);
  if (a.type !== 'play' || b.type !== 'play') return a.type === b.type;
  const isInB = ({ square, tile }: Placement): boolean =>
    b.placements.some((each) => each.square === square && each.tile === tile);
  return a.placements.length === b.placements.length && a.placements.every(isInB);
}

/** The review has judged two moves already, and a new search must not contradict it. */
export function knownLoss({ best, mistake }: Puzzle, answer: Move): Loss | undefined {
  const { equityLost, winLost, move } = mistake;
  if (isSameMove(answer, best)) return { equityLost: 0, winLost: winLost === null ? null : 0 };
  return move && isSameMove(answer, move) ? { equityLost, winLost } : undefined;
}

export function isAboutAsGood({ method, mistake }: Pick<Puzzle, 'method' | 'mistake'>, loss: Loss): boolean {
  const { equityLost, winLost } = loss;
  if (winLost === null) return equityLost <= MARGIN.points;
  if (Math.abs(winLost) > MARGIN.win) return winLost < 0;
  // Before the endgame, a good move may give up points for its chance of winning.
  const isAboutWinning = method !== 'endgame' && (mistake.winLost ?? 0) >= CLEAR.win;
  return isAboutWinning || equityLost <= MARGIN.points;
}
