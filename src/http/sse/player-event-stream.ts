import type { ListedGame } from '../../app/games/game-list';
import type { PlayerEventWriter } from '../../app/streams/player-streams';
import { presentSummary } from '../presenters';
import type { CaughtUp, GameChanged } from '../schemas/people';
import type { Deleted } from '../schemas/table';
import { encoded, EventStream } from './event-stream';

export class PlayerEventStream extends EventStream implements PlayerEventWriter {
  game(id: string, listed: ListedGame): void {
    const game = presentSummary(listed, this.caller, this.services.uptime);
    this.write(encoded('game', { game } satisfies GameChanged, id));
  }

  removed(id: string, gameId: string): void {
    this.write(encoded('removed', { id: gameId } satisfies Deleted, id));
  }

  caughtUp(id: string, resumed: boolean): void {
    this.write(encoded('caught-up', { resumed } satisfies CaughtUp, id));
  }
}
