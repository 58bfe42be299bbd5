import { Refusal } from '../../util/refusal';
import type { Game } from '../games/game';

export function requireNotPaused({ isPaused }: Game): void {
  if (isPaused) throw new Refusal('paused', 'The director has paused this game. No clock runs until it is resumed.');
}
