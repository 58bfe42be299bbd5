/** Warns that turns without a score are about to end the game. */
import type { Game } from '../../client/api';

function turnsLeft({ rules, passesInARow, scorelessInARow }: Game): { passes: number; scoreless: number } {
  return { passes: (rules.passLimit ?? Infinity) - passesInARow, scoreless: rules.scorelessLimit - scorelessInARow };
}

export function endsGame(game: Game, move: 'pass' | 'exchange'): boolean {
  const { passes, scoreless } = turnsLeft(game);
  return scoreless <= 1 || (move === 'pass' && passes <= 1);
}

/** It comes a round ahead, so that each player sees it while they can still act. */
export function stalemateWarning(game: Game): string | undefined {
  const { passes, scoreless } = turnsLeft(game);
  const round = Math.max(game.seats.filter(({ out }) => !out).length, 2);
  if (game.status !== 'active' || game.outPlayWaits || game.manual) return undefined;
  if (game.passesInARow > 0 && passes <= round && passes < scoreless) {
    return passes === 1 ? 'One more pass ends the game.' : `${passes} more passes end the game.`;
  }
  if (game.scorelessInARow === 0 || scoreless > round) return undefined;
  return scoreless === 1
    ? 'One more turn with no score ends the game.'
    : `${scoreless} more turns with no score end the game.`;
}
