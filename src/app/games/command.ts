import type { Turn } from '../../rules/state/state';
import { Refusal } from '../../util/refusal';
import type { Player } from '../players/player';
import type { Game } from './game';

export interface Command {
  readonly gameId: string;
  readonly player: Player;
  readonly expectedVersion?: number;
}

/** The game after a command, and the turns that the command added. */
export interface Update {
  readonly game: Game;
  readonly turns: readonly Turn[];
}

export function requireVersion(game: Game, { expectedVersion }: Pick<Command, 'expectedVersion'>): void {
  if (expectedVersion === undefined || expectedVersion === game.version) return;
  throw new Refusal(
    'stale-version',
    `The game has moved on, to version ${game.version}. Read it again before you act.`,
  );
}

export function updateSince(before: Game, game: Game): Update {
  return { game, turns: game.state.turns.slice(before.state.turns.length) };
}
