import type { Catalog } from '../../catalog/catalog';
import { wordJudgeFor } from '../../lexicon/lexicon';
import { chargeTime, nextTimeout } from '../../rules/clock';
import { applyAction, type Action } from '../../rules/moves/actions';
import type { WordJudge } from '../../rules/moves/play';
import { andThen } from '../../rules/state/replay';
import type { Game } from '../games/game';
import { staleVersion, type GameRepository } from '../games/game-repository';
import { randomFor } from '../games/randomness';
import { deadlineOf, isClockPaused, unchargedMs } from '../scheduling/due';
import type { Uptime } from '../scheduling/uptime';

/** A game that is up to date at this uptime: no seat is out of time that has not been dealt with. */
export interface Moment {
  readonly game: Game;
  readonly uptime: number;
}

/** Puts turns to the rules and commits them. Every turn, a person's, a computer's or the clock's, goes through here. */
export class TurnCommitter {
  constructor(
    private readonly repository: GameRepository,
    private readonly catalog: Catalog,
    private readonly uptime: Uptime,
  ) {}

  /** A command reads the time once, here. So it is either in time or late, whether or not a timer has fired yet. */
  callTime(gameId: string): Moment {
    const uptime = this.uptime.now();
    let game = this.repository.get(gameId);
    while (uptime >= (deadlineOf(game) ?? Infinity)) {
      const { state, seed } = game;
      const timeout = chargeTime(state, nextTimeout(state)?.inMs ?? 0, randomFor(seed, 'turn', state.turns.length));
      game = this.repository.commit(game, timeout.events);
    }
    return { game, uptime };
  }

  takeTurn({ game, uptime }: Moment, seat: number, action: Action): Game {
    const random = randomFor(game.seed, 'turn', game.state.turns.length);
    const charged = chargeTime(game.state, unchargedMs(game, uptime), random);
    const { events } = andThen(charged, (state) =>
      applyAction(state, seat, action, { isWord: this.wordJudge(game), random }),
    );
    const resumed = { type: 'clock-resumed', clockZero: uptime - game.state.elapsedMs } as const;
    return this.repository.commit(game, isClockPaused(game) ? [resumed, ...events] : events);
  }

  /** Takes a turn that was chosen a while ago, on `seen`. It is refused if anything has happened since. */
  takeConsideredTurn(seen: Game, seat: number, action: Action): Game {
    const moment = this.callTime(seen.id);
    if (moment.game.version !== seen.version) throw staleVersion(moment.game);
    return this.takeTurn(moment, seat, action);
  }

  /** Fetches the lexicon only when asked about a word, so a game whose list has gone can still pass and resign. */
  wordJudge(game: Game): WordJudge {
    return (tiles) => wordJudgeFor(this.catalog.pinnedLexicon(game.lexicon), game.state.setup.tileSet)(tiles);
  }
}
