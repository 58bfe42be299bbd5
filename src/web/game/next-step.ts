/** When to suggest another level, and which. */
import type { GameSummary, Level, RatedLevel } from '../../client/api';

export const RUN_LENGTH = 3;

export type Duel = Pick<GameSummary, 'id' | 'variant' | 'shared' | 'seats' | 'result'>;

export interface NextStep {
  readonly to: RatedLevel;
  readonly isUp: boolean;
}

/** The computer's level, if the game is a finished one of the caller against one computer. */
export function opponentIn({ shared, seats, result }: Duel): Level | undefined {
  const isDuel = !shared && seats.length === 2 && seats.some(({ kind, mine }) => kind === 'human' && mine);
  return result && isDuel ? seats.find(({ kind }) => kind === 'computer')?.level : undefined;
}

function outcomeOf({ seats, result }: Duel): 'win' | 'loss' | 'tie' {
  if (result?.winners.length !== 1) return 'tie';
  return seats[result.winners[0]].kind === 'human' ? 'win' : 'loss';
}

/** From a level that is off the ladder, the way back is to the nearest rating in that direction. */
function neighbourOf(level: Level, isUp: boolean, levels: readonly RatedLevel[]): RatedLevel | undefined {
  const from = levels.find(({ id }) => id === level);
  if (!from) return undefined;
  const ladder = levels.filter(({ step }) => step !== null);
  if (from.step !== null) return ladder[ladder.indexOf(from) + (isUp ? 1 : -1)];
  return isUp
    ? ladder.find(({ rating }) => rating > from.rating)
    : ladder.findLast(({ rating }) => rating < from.rating);
}

/** `recent` is the player's games, newest first. Only the game that has just made a run, or added to it, suggests a step. */
export function nextStepAfter(
  game: Duel,
  recent: readonly Duel[],
  levels: readonly RatedLevel[],
): NextStep | undefined {
  const from = opponentIn(game);
  const outcome = outcomeOf(game);
  const run = recent.filter((each) => each.variant === game.variant && opponentIn(each)).slice(0, RUN_LENGTH);
  if (!from || outcome === 'tie' || run.length < RUN_LENGTH || run[0].id !== game.id) return undefined;
  if (!run.every((each) => opponentIn(each) === from && outcomeOf(each) === outcome)) return undefined;
  const isUp = outcome === 'win';
  const to = neighbourOf(from, isUp, levels);
  return to && { to, isUp };
}
