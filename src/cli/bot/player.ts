/** Plays one seat of a live game, as its chooser decides. */
import { maxThinkMsFor } from '../../bots/think-time';
import type { Update } from '../../client/api';
import { ApiError, isRefusal } from '../../client/errors';
import type { LiveGame, LoadedState } from '../../client/live-game';
import { persist } from '../../client/retry';
import { activeSeat, clockLeft, computerAwaitsRequest, isMyTurn, isSeated } from '../../client/seats';
import { Alphabet } from '../../core/alphabet';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Action } from '../../rules/moves/actions';
import { Forfeit } from '../outside/forfeit';
import { botViewOf } from './bot-view';
import type { Chooser } from './choosers';

export interface BotSettings {
  readonly chooser: Chooser;
  readonly lexicon: Lexicon;
  readonly timeMs: number;
}

/** Refusals that only mean that someone else acted first. The stream will bring what they did. */
const OVERTAKEN = ['stale-version', 'game-started', 'game-finished', 'paused'];

function timeToThink({ game, readAt }: LoadedState, seat: number, maxMs: number): number {
  const { clock, idleLimitMs } = game.rules;
  const onClock = clockLeft(game, seat, performance.now() - readAt) ?? Infinity;
  const untilTimeout = Math.min(onClock + (clock?.maxOvertimeMs ?? 0), idleLimitMs ?? Infinity);
  return Math.max(Math.min(maxMs, maxThinkMsFor(onClock, untilTimeout)), 1);
}

export class BotPlayer {
  /** The newest version of the game that it has dealt with. */
  handled?: number;
  private isSuspending = false;
  private stopWaiting?: () => void;

  constructor(
    private readonly live: LiveGame,
    private readonly settings: BotSettings,
    private readonly warn: (message: string) => void,
  ) {}

  /** Plays to the end, or until it is asked to `suspend`. */
  async play(): Promise<void> {
    for (let state = await this.nextState(); state; state = await this.nextState()) {
      this.handled = state.game.version;
      if (state.game.status === 'finished') return;
      if (!isSeated(state.game)) {
        const { tournament } = state.game;
        throw new Error(
          tournament ? 'Another player has taken over this seat.' : "The table's owner has taken this seat away.",
        );
      }
      await this.respond(state).catch((error: unknown) => {
        if (!isRefusal(error, ...OVERTAKEN)) throw error;
      });
    }
  }

  /** Has `play` end as soon as the game needs nothing of it. A move that is due is made first. */
  suspend(): void {
    this.isSuspending = true;
    this.stopWaiting?.();
  }

  private nextState(): Promise<LoadedState | undefined> {
    return new Promise((resolve, reject) => {
      this.stopWaiting = (): void => {
        if (this.handled !== undefined && this.handled === this.live.state.game?.version) resolve(undefined);
      };
      this.live.until(({ game }) => game.version !== this.handled).then(resolve, reject);
      if (this.isSuspending) this.stopWaiting();
    });
  }

  private async respond(state: LoadedState): Promise<void> {
    const { client, id } = this.live;
    const { chooser, lexicon, timeMs } = this.settings;
    const { game } = state;
    const seat = activeSeat(game);
    const guard = { expectedVersion: game.version };
    if (seat === undefined) return;
    if (game.status === 'waiting') {
      if (!game.seats[seat].ready) await this.send(() => client.ready(id));
      return;
    }
    if (game.paused) return;
    const botView = botViewOf(game, seat, lexicon);
    if (chooser.wouldChallenge(botView)) await this.send(() => client.challenge(id, { ...guard, seat }));
    else if (computerAwaitsRequest(game)) await this.send(() => client.computerMove(id, guard));
    else if (isMyTurn(game)) {
      const action = await chooser
        .choose(botView, timeToThink(state, seat, timeMs))
        .catch((error: unknown) => this.resignFor(error, seat));
      await this.takeTurn(action, game.version);
    }
  }

  private async resignFor(error: unknown, seat: number): Promise<never> {
    if (!(error instanceof Forfeit)) throw error;
    await this.send(() => this.live.client.resign(this.live.id, { seat }));
    throw new Forfeit(`The outside player forfeits, so its seat has resigned. ${error.message}`);
  }

  private async takeTurn(action: Action, expectedVersion: number): Promise<void> {
    const { client, id } = this.live;
    const alphabet = Alphabet.of(this.settings.lexicon);
    try {
      if (action.type === 'play' && 'tiles' in action.request) {
        const tiles = action.request.tiles.map((tile) => ({ ...tile, letter: alphabet.symbol(tile.letter) }));
        await this.send(() => client.play(id, { tiles, expectedVersion }));
      } else if (action.type === 'exchange') {
        await this.send(() => client.exchange(id, { tiles: alphabet.symbols(action.tiles), expectedVersion }));
      } else await this.send(() => client.pass(id, { expectedVersion }));
    } catch (error) {
      // The server's words may have changed under the game. A pass at least keeps the table going.
      const isMoveRefused = error instanceof ApiError && error.problem.status === 422;
      if (!isMoveRefused && !isRefusal(error, 'lexicon-unavailable')) throw error;
      this.warn(`The server refused this move, so it passes. ${(error as ApiError).message}`);
      await this.send(() => client.pass(id, { expectedVersion }));
    }
  }

  private send(request: () => Promise<Update>): Promise<Update> {
    return this.live.apply(persist(request));
  }
}
