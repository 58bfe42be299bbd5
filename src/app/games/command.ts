import type { Turn } from '../../rules/state/state';
import type { Player } from '../players/player-service';
import type { Game } from './game';
import { staleVersion } from './game-repository';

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
  if (expectedVersion !== undefined && expectedVersion !== game.version) throw staleVersion(game);
}

export function updateSince(before: Game, game: Game): Update {
  return { game, turns: game.state.turns.slice(before.state.turns.length) };
}
