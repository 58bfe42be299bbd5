/** The game on the terminal: it tells what happens, and draws the board whenever there is something to decide. */
import type { Game, Turn, Update } from '../../client/api';
import { describeChanges } from '../../client/changes';
import type { ScrabbleClient } from '../../client/client';
import { isRefusal, SIGNED_OUT } from '../../client/errors';
import { isLoaded, LiveGame, type LiveState, type LoadedState } from '../../client/live-game';
import { persist } from '../../client/retry';
import {
  activeSeat,
  clockLeft,
  computerAwaitsRequest,
  isMyComputerGame,
  isMyTurn,
  isSeated,
  mayAskForRematch,
  mayChallenge,
  mySeatsInPlay,
} from '../../client/seats';
import { nameOf } from '../../client/wording';
import { oneLine } from '../../util/text';
import type { Connection } from '../remote/connection';
import { drawBoard, drawRack, drawSeats } from './drawing';
import type { Terminal } from './terminal';

type Request = (id: string, guard: { expectedVersion: number }) => Promise<Update>;

const MOVES: readonly Turn['type'][] = ['play', 'exchange', 'pass', 'forfeit'];
const MOVED_ON = 'The game had moved on, so look at it again.';

/** If no turn will ever come, the move is sent now, for the server to say why not. */
function isTimeToMove(game: Game): boolean {
  return (isMyTurn(game) && !game.paused) || game.status === 'finished' || mySeatsInPlay(game).length === 0;
}

function withClocksRead({ game, readAt }: LoadedState): Game {
  const elapsedMs = performance.now() - readAt;
  return { ...game, seats: game.seats.map((facts, seat) => ({ ...facts, clockMs: clockLeft(game, seat, elapsedMs) })) };
}

function headingOf({ title, rated }: Game): string[] {
  return [...(title ? [`Title: ${oneLine(title)}`] : []), ...(rated ? ['This game is rated.'] : [])];
}

function adviceFor(game: Game): string[] {
  if (game.status === 'waiting') return isSeated(game) ? ['Type "ready" when you are.'] : [];
  if (game.status === 'finished') return mayAskForRematch(game) ? ['Type "rematch" to play again.'] : [];
  if (game.paused) return ['The game is paused, and takes no moves until the director resumes it.'];
  if (isMyComputerGame(game)) return ['Press Enter for the next move, or type "finish".'];
  if (game.outPlayWaits && isMyTurn(game)) return ['That play ends the game: "pass" accepts it, or "challenge" it.'];
  return mayChallenge(game) ? ['You may "challenge" the last play.'] : [];
}

export class TerminalGame {
  live: LiveGame;
  /** The file that the game came from or went to, and how many turns it holds. */
  saved: { readonly path?: string; readonly turns: number } = { turns: 0 };
  /** The ids of the games that `inbox` last listed, in its order. */
  listed: readonly string[] = [];
  private drawnAt?: string;

  constructor(
    readonly client: ScrabbleClient,
    readonly terminal: Terminal,
    /** Undefined if the server is this process, whose games end with it. */
    readonly remote: Connection | undefined,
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

  get prompt(): string {
    const { game } = this;
    return game.toMove !== null && isMyTurn(game) ? `${nameOf(game, game.toMove)}> ` : '> ';
  }

  async open(id: string, path?: string): Promise<void> {
    this.live.stop();
    this.live = new LiveGame(this.client, id);
    this.drawnAt = undefined;
    this.live.subscribe((before, after) => this.tell(before, after));
    const { turns } = await this.live.start().until();
    this.saved = { path, turns: turns.length };
  }

  /** The request carries the version, so it is tried until the server answers and cannot be applied twice. */
  async act(request: Request): Promise<void> {
    if (!(await this.attempt(request, this.game.version))) throw new Error(MOVED_ON);
  }

  /** A script's move waits for its turn, for the end of a pause, and for whatever gets in first. A person is told, and decides again. */
  async takeTurn(request: Request, approve?: () => Promise<boolean>): Promise<void> {
    const { isInteractive } = this.terminal;
    for (;;) {
      const { game, turns } = await this.live.until((state) => isInteractive || isTimeToMove(state.game));
      if (approve && !(await approve())) return;
      if (await this.attempt(request, game.version)) return;
      // It may have been refused only because its own first try, whose answer was lost, went through.
      if (this.state.turns.slice(turns.length).some(({ seat, type }) => seat === game.toMove && MOVES.includes(type)))
        return;
      if (isInteractive) throw new Error(MOVED_ON);
    }
  }

  /** Has the computers move, where they wait to be asked. A script also waits for those that move by themselves. */
  async letComputersMove(): Promise<void> {
    while (computerAwaitsRequest(this.game) && isSeated(this.game)) {
      await this.attempt((id, guard) => this.client.computerMove(id, guard), this.game.version);
    }
    if (this.terminal.isInteractive || !isSeated(this.game)) return;
    await this.live.until(({ game }) => game.toMove === null || game.seats[game.toMove].kind !== 'computer');
  }

  draw(): void {
    const { terminal } = this;
    const game = withClocksRead(this.state);
    const seat = game.status === 'active' ? activeSeat(game) : undefined;
    const rack = seat === undefined ? null : game.seats[seat].rack;
    const lines = game.status === 'waiting' ? drawSeats(game) : drawBoard(game, terminal);
    terminal.draw(['', ...lines, ...(rack ? ['', drawRack(game, rack, terminal)] : [])]);
    terminal.say(...adviceFor(game));
  }

  /** Gives false if the game had moved on from that version, once the change has been told. */
  private async attempt(request: Request, version: number): Promise<boolean> {
    const wasPaused = this.game.paused && this.game.version === version;
    try {
      await this.live.apply(persist(() => request(this.live.id, { expectedVersion: version })));
      return true;
    } catch (error) {
      // A pause that has yet to be told is one more way for the game to move on.
      const isNewPause = isRefusal(error, 'paused') && !wasPaused;
      if (!isNewPause && !isRefusal(error, 'stale-version')) throw error;
      await this.live.until(({ game }) => game.version !== version);
      return false;
    }
  }

  private tell(before: LiveState, after: LiveState): void {
    const { game, turns, failure } = after;
    if (game && !before.game) this.terminal.say(...headingOf(game));
    this.terminal.say(...describeChanges(before, after), ...(failure && before.game ? [failure] : []));
    if (!game) return;
    // Nothing that could be typed would work, so it does not wait for a line.
    if (failure === SIGNED_OUT) this.terminal.close();
    // Whatever is played after an undo is not in the file.
    this.saved = { ...this.saved, turns: Math.min(this.saved.turns, turns.length) };
    const moment = `${game.status} ${turns.length} ${game.paused}`;
    // A computer's reply is a moment away, and the board is drawn then.
    const isBrief =
      game.toMove !== null && game.seats[game.toMove].kind === 'computer' && isSeated(game) && !game.paused;
    if (moment === this.drawnAt || isBrief) return;
    this.drawnAt = moment;
    this.draw();
  }
}
