import { isLevel } from '../../bots/levels';
import type { Contender } from '../outside/contender';
import type { RemoteOptions } from '../remote/options';

export interface BotOptions extends RemoteOptions {
  readonly level: Contender;
  readonly timeMs: number;
  readonly name?: string;
  readonly accept?: boolean;
  readonly tournament?: string;
  readonly maxGames: number;
  readonly idleSeconds: number;
}

/** A command may hold secrets, so it is no part of a name. */
export function fallbackNameOf({ level }: BotOptions): string {
  return `${isLevel(level) ? level : 'outside'} bot`;
}
