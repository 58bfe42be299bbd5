import type { BotView } from '../../bots/bot';
import { wouldChallenge } from '../../bots/challenges';
import { BOTS, DEFAULT_LEVEL, type Level } from '../../bots/levels';
import { maxThinkMsFor } from '../../bots/think-time';
import type { Catalog } from '../../catalog/catalog';
import { nextTimeout } from '../../rules/clock';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import { requestAborted } from '../../util/refusal';
import { costOf } from '../../workers/job-costs';
import type { Workers } from '../../workers/pool/pool';
import { MIN_MOVE_MS, type TimeLimit } from '../../workers/time-limits';
import type { Game } from '../games/game';
import { jobOptionsFor, type Requester } from '../requester';
import type { Recorder } from '../retries/recorder';
import { runBot } from './run-bot';
import type { TurnCommitter } from './turn-committer';

export interface ComputerMoveOptions {
  readonly level?: Level;
  readonly requester?: Requester;
  readonly isUnattended?: boolean;
  readonly record?: Recorder<Game>;
}

/** Every level moves within ten seconds. This leaves room for a slow start and a slow finish. */
const MOVE_DUE_IN_MS = 8000;

function levelOf({ seats }: Game, seat: number, chosen?: Level): Level {
  const occupant = seats[seat];
  return chosen ?? (occupant.kind === 'computer' ? occupant.level : DEFAULT_LEVEL);
}

export function moverUsesTimedSearch(game: Game): boolean {
  return BOTS[levelOf(game, game.state.toMove)].takesTime === true;
}

function timeFor({ state }: Game, thinkMs: number): TimeLimit {
  const onClock = state.setup.rules.clock ? state.seats[state.toMove].clockMs : Infinity;
  const untilTimeout = nextTimeout(state)?.inMs ?? Infinity;
  const affordableMs = Math.max(maxThinkMsFor(onClock, untilTimeout), MIN_MOVE_MS);
  return { maxMs: Math.min(thinkMs, affordableMs), dueInMs: MOVE_DUE_IN_MS };
}

/** Takes turns as one more player: from a seat's view, and through the same committer. */
export class ComputerPlayer {
  constructor(
    private readonly turns: TurnCommitter,
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly thinkMs: number,
  ) {}

  /** Challenges for the first of these seats that wants to. If none does, the game comes back as it is. */
  async considerChallenge(
    game: Game,
    seats: readonly number[],
    chosenLevel?: Level,
    record?: Recorder<Game>,
  ): Promise<Game> {
    const seat = seats.find((each) => wouldChallenge(levelOf(game, each, chosenLevel), this.botView(game, each)));
    return seat === undefined ? game : this.turns.takeChosenTurn(game, seat, { type: 'challenge' }, record);
  }

  /** Moves for the seat on turn. A caller who hangs up makes no move, so that cannot weaken the search. */
  async move(
    game: Game,
    { level: chosenLevel, requester, isUnattended, record }: ComputerMoveOptions = {},
  ): Promise<Game> {
    const seat = game.state.toMove;
    const level = levelOf(game, seat, chosenLevel);
    const options = { ...jobOptionsFor(requester, game.id), time: timeFor(game, this.thinkMs) };
    const { action, searchMs } = await runBot(
      this.workers,
      isUnattended ? 'unattended' : 'move',
      { level, ...this.botView(game, seat) },
      { ...options, key: `move ${game.id} ${game.version} ${level}` },
    );
    if (requester?.signal?.aborted) throw requestAborted();
    return this.turns.takeChosenTurn(game, seat, action, record, searchMs);
  }

  /** What the search for the seat on turn is expected to take. */
  costOfMove(game: Game): number {
    const seat = game.state.toMove;
    return costOf('chooseAction', { level: levelOf(game, seat), ...this.botView(game, seat) });
  }

  private botView(game: Game, seat: number): BotView {
    return {
      lexicon: this.catalog.pinnedLexicon(game.lexicon),
      view: viewGame(game.state, visibilityForSeat(seat)),
      seat,
    };
  }
}
