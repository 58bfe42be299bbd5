/** The game on the terminal: it tells what happens, and draws the board whenever there is something to decide. */
import type { Game, Update } from '../../client/api';
import type { ScrabbleClient } from '../../client/client';
import { isRefusal } from '../../client/errors';
import { isLoaded, LiveGame, type LiveState, type LoadedState } from '../../client/live-game';
import { newsBetween } from '../../client/news';
import { persist } from '../../client/retry';
import { computerWaits, isMyShow, isMyTurn, isSeated, mayChallenge, seatInHand } from '../../client/seats';
import { mySeatsInPlay } from '../../client/seats';
import { nameOf } from '../../client/wording';
import { drawBoard, drawRack, drawSeats } from './drawing';
import type { Terminal } from './terminal';

function adviceFor(game: Game): string[] {
  if (game.status === 'waiting') return isSeated(game) ? ['Type "ready" when you are.'] : [];
  if (game.status === 'finished') return [];
  if (isMyShow(game)) return ['Press Enter for the next move, or type "finish".'];
  if (game.outPlayWaits && isMyTurn(game)) return ['That play ends the game: "pass" accepts it, or "challenge" it.'];
  return mayChallenge(game) ? ['You may "challenge" the last play.'] : [];
}

export class Sitting {
  live: LiveGame;
  /** The file that the game came from or went to, and how many turns it holds. */
  saved: { readonly path?: string; readonly turns: number } = { turns: 0 };
  private drawnAt?: string;

  constructor(
    readonly client: ScrabbleClient,
    readonly terminal: Terminal,
    /** The server is this process, and its games end with it. */
    readonly isLocal: boolean,
    id: string,
  ) {
    this.live = new LiveGame(client, id);
  }

  get state(): LoadedState {
    const { state } = this.live;
    if (!isLoaded(state)) throw new Error('The game has not been read yet.');
    return state;
  }

  get game(): Game {
    return this.state.game;
  }

  get wouldLoseMoves(): boolean {
    return this.isLocal && this.live.state.turns.length > this.saved.turns;
  }

  get prompt(): string {
    const { game } = this;
    return game.toMove !== null && isMyTurn(game) ? `${nameOf(game, game.toMove)}> ` : '> ';
  }

  async open(id: string, path?: string): Promise<void> {
    this.live.stop();
    const live = new LiveGame(this.client, id);
    let told = live.state;
    [this.live, this.drawnAt] = [live, undefined];
    live.subscribe(() => {
      this.tell(told, live.state);
      told = live.state;
    });
    const { turns } = await live.start().until();
    this.saved = { path, turns: turns.length };
  }

  /** The request carries the version, so it is tried until the server answers and cannot be applied twice. */
  async act(request: (id: string, guard: { expectedVersion: number }) => Promise<Update>): Promise<Update> {
    const { id, version } = this.game;
    try {
      return await this.live.apply(persist(() => request(id, { expectedVersion: version })));
    } catch (error) {
      if (!isRefusal(error, 'stale-version')) throw error;
      await this.live.until(({ game }) => game.version !== version);
      throw new Error('The game had moved on. Look at it again before you repeat that.', { cause: error });
    }
  }

  /** Has the computers move, where they wait to be asked. A script also waits for those that move by themselves. */
  async letComputersMove(): Promise<void> {
    while (computerWaits(this.game) && isSeated(this.game)) {
      await this.act((id, guard) => this.client.computerMove(id, guard));
    }
    if (this.terminal.isInteractive || !isSeated(this.game)) return;
    await this.live.until(({ game }) => game.toMove === null || game.seats[game.toMove].kind !== 'computer');
  }

  /** A script's moves wait for their turn. A person who types out of turn is told so by the server. */
  async awaitTurn(): Promise<void> {
    if (this.terminal.isInteractive) return;
    await this.live.until(({ game }) => game.status === 'finished' || isMyTurn(game) || !mySeatsInPlay(game).length);
  }

  draw(): void {
    const { game, terminal } = this;
    const seat = game.status === 'active' ? seatInHand(game) : undefined;
    const rack = seat === undefined ? null : game.seats[seat].rack;
    const lines = game.status === 'waiting' ? drawSeats(game) : drawBoard(game, terminal);
    terminal.draw(['', ...lines, ...(rack ? ['', drawRack(game, rack, terminal)] : [])]);
    terminal.say(...adviceFor(game));
  }

  private tell(before: LiveState, after: LiveState): void {
    const { game, turns, failure } = after;
    this.terminal.say(...newsBetween(before, after), ...(failure && before.game ? [failure] : []));
    if (!game) return;
    const moment = `${game.status} ${turns.length}`;
    // A computer's reply is a moment away, and the board is drawn then.
    const isBrief = game.toMove !== null && game.seats[game.toMove].kind === 'computer' && isSeated(game);
    if (moment === this.drawnAt || isBrief) return;
    this.drawnAt = moment;
    this.draw();
  }
}
