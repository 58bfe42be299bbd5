/** A stretch of time for which the bot attends one game: until it ends, goes quiet, or must make room for another. */
import type { Game } from '../../../client/api';
import { describeChanges } from '../../../client/changes';
import type { ScrabbleClient } from '../../../client/client';
import { isRefusal, messageOf } from '../../../client/errors';
import { LiveGame, type LiveState } from '../../../client/live-game';
import { delayAfter, pause, persist } from '../../../client/retry';
import { isInvited } from '../../../client/seats';
import { tableText } from '../../../client/wording';
import { reportOnStderr } from '../../catalog';
import { takeSeat } from '../../remote/seat';
import { Unplayable, type Chooser } from '../choosers';
import { log } from '../log';
import type { BotOptions } from '../options';
import { BotPlayer } from '../player';
import type { GameFilter, Session } from './game-queue';
import type { WordLists } from './word-lists';

/** What all sessions share. */
export interface SessionDependencies {
  readonly client: ScrabbleClient;
  readonly options: BotOptions;
  readonly plays: GameFilter;
  /** A game with no move for this long is set aside. */
  readonly idleMs: number;
  readonly wordLists: WordLists;
  readonly chooserFor: (game: Game) => Chooser;
  /** Aborts when the bot stops. What fails after that is no fault of a game's. */
  readonly signal: AbortSignal;
}

const TRIES = 3;
const LEAST_RATED_TURN_MS = 10_000;
const LEAST_RATED_CLOCK_MS = 60_000;

/** Anyone could otherwise take its rating, with a clock that no answer can beat. */
function requireTimeToPlay({ rated, rules: { idleLimitMs, clock } }: Game): void {
  const isRushed =
    (idleLimitMs ?? Infinity) < LEAST_RATED_TURN_MS || (clock?.initialMs ?? Infinity) < LEAST_RATED_CLOCK_MS;
  if (rated && isRushed)
    throw new Unplayable('A rated game must allow 10 seconds for a turn, and a minute on the clock.');
}

function arrivalAt(game: Game): string {
  if (isInvited(game)) return 'Accepted an invitation';
  return game.tournament ? 'At its table' : 'Back at the table';
}

function progressOf({ game, turns }: LiveState): string {
  return `${game?.status ?? ''} ${turns.length}`;
}

export class GameSession implements Session {
  movedAt = performance.now();
  isSuspending = false;
  private player?: BotPlayer;

  constructor(
    private readonly dependencies: SessionDependencies,
    private readonly id: string,
  ) {}

  suspend(): void {
    this.isSuspending = true;
    this.player?.suspend();
  }

  /** It never rejects, so one game cannot stop the others. */
  async run(): Promise<number | undefined> {
    const { plays, signal } = this.dependencies;
    let fault: unknown;
    for (let failures = 0; failures <= TRIES; failures++) {
      try {
        // The game is read afresh for each try: the fault may be that it has ended, or that the seat has gone.
        const game = await this.read();
        signal.throwIfAborted();
        if (fault !== undefined) this.warn(messageOf(fault));
        if (!game || !plays(game)) return game?.version;
        return await (failures === TRIES || fault instanceof Unplayable ? this.giveUp(game) : this.play(game));
      } catch (error) {
        // If the token is dead, the player's stream is about to say so.
        if (signal.aborted || isRefusal(error, 'unauthorized')) return undefined;
        fault = error;
        await pause(delayAfter(error, failures), signal);
      }
    }
    this.warn(messageOf(fault));
    return undefined;
  }

  /** Gives undefined if the game has been deleted. */
  private read(): Promise<Game | undefined> {
    const { client, signal } = this.dependencies;
    return persist(() => client.game(this.id), signal).catch((error: unknown) => {
      if (isRefusal(error, 'not-found')) return undefined;
      throw error;
    });
  }

  private async play(game: Game): Promise<number | undefined> {
    const { client, options, idleMs, wordLists, chooserFor, signal } = this.dependencies;
    if (isInvited(game)) requireTimeToPlay(game);
    const chooser = chooserFor(game);
    const live = new LiveGame(client, this.id);
    const idleness = setTimeout(() => this.suspend(), idleMs);
    const stop = (): void => {
      clearTimeout(idleness);
      live.stop();
    };
    signal.addEventListener('abort', stop);
    try {
      // All that is slow or may fail comes before it takes the seat.
      const lexicon = await wordLists.of(game);
      chooser.prepare?.(lexicon);
      signal.throwIfAborted();
      if (isInvited(game))
        await persist(() => takeSeat(client, this.id, { name: options.name, bot: true }, 'Bot'), signal);
      this.say(`${arrivalAt(game)}: ${tableText(game)}.`);
      live.subscribe((before, after) => {
        // Only a turn counts, or an opponent could hold the place for ever by chatting or shuffling.
        if (progressOf(before) !== progressOf(after)) {
          this.movedAt = performance.now();
          idleness.refresh();
        }
        // A lost connection is told once for all games.
        for (const line of describeChanges({ ...before, isOffline: after.isOffline }, after)) this.say(line);
      });
      signal.throwIfAborted();
      this.player = new BotPlayer(live.start(), { chooser, lexicon, timeMs: options.timeMs }, (line) =>
        this.warn(line),
      );
      if (this.isSuspending) this.player.suspend();
      await this.player.play();
      if (live.state.game?.status !== 'finished') this.say('Set aside until something happens in it.');
      return this.player.handled;
    } finally {
      signal.removeEventListener('abort', stop);
      stop();
      await chooser.close?.();
    }
  }

  /** Nobody is left waiting for a move that will never come. */
  private async giveUp(game: Game): Promise<number | undefined> {
    const { client, signal } = this.dependencies;
    if (game.tournament && (game.status === 'waiting' || game.paused)) {
      // Such a game can be neither left nor resigned. Once it is in play, that news brings another session.
      if (game.status === 'waiting') await persist(() => client.ready(this.id), signal);
      return undefined;
    }
    const way = isInvited(game) ? 'decline' : game.status === 'waiting' ? 'leave' : 'resign';
    const update = await persist(() => client[way](this.id), signal);
    this.warn(`It cannot play this game, so it ${way}s.`);
    return update.game.version;
  }

  private say(line: string): void {
    log(`${this.id}: ${line}`);
  }

  private warn(line: string): void {
    reportOnStderr(`${this.id}: ${line}`);
  }
}
