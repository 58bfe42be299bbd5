import type { Contender } from '../outside/contender';
import type { RemoteOptions } from '../remote/options';

export interface BotOptions extends RemoteOptions {
  readonly level: Contender;
  readonly timeMs: number;
  readonly name?: string;
  readonly accept?: boolean;
  readonly maxGames: number;
  readonly idleSeconds: number;
}
