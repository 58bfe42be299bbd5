/** What a tournament adds to the logs of its games. */
import { endingByRuling } from '../../rules/ending';
import type { Ruling } from '../../rules/state/events';
import {
  gameFromLog,
  withEvents,
  type FilledSeat,
  type Game,
  type GameLog,
  type LoggedEvent,
  type TournamentTable,
} from '../games/game';
import { limitReachedBy } from '../games/game-size';
import type { PreparedGame } from '../games/new-game';
import { unchargedMs } from '../scheduling/due';
import { dealEvents, startEvents } from './seat-changes';

export interface TableStart {
  readonly uptime: number;
  readonly addressGroup: number;
  readonly fixedDraw: boolean;
  readonly isPaused: boolean;
}

const NOT_YET_STORED = { id: '', version: 0, createdAt: 0, storedBytes: 0 };

/** `prepared` has open seats, and `seats` are in the order of play. The table waits until its people are ready. */
export function tournamentTableLog(
  prepared: PreparedGame,
  seats: readonly FilledSeat[],
  tournament: TournamentTable,
  { uptime, addressGroup, fixedDraw, isPaused }: TableStart,
): GameLog {
  const { lexicon, state, seed, heading, table } = prepared;
  if (!table) throw new Error("A tournament's game must be prepared as a table.");
  const log: GameLog = [
    {
      type: 'created',
      ownerId: tournament.id,
      lexicon: { id: lexicon.id, revision: lexicon.revision },
      setup: state.setup,
      seats,
      seed,
      fixedDraw,
      comments: [],
      heading,
      table: {
        listed: false,
        minSeats: seats.length,
        randomOrder: false,
        fairPlay: table.fairPlay,
        rules: table.rules,
      },
      tournament,
      // Nobody could ask two computers to move.
      autoplay: true,
      addressGroup,
      clockZero: uptime,
    },
    ...prepared.events,
  ];
  const waiting = gameFromLog(NOT_YET_STORED, log);
  return [...log, ...(isPaused ? pauseEvents(waiting, uptime) : startEvents(waiting, uptime))];
}

/** None if there is nothing to stop: the game is paused, over, or as long as one may be. */
export function pauseEvents(game: Game, uptime: number): LoggedEvent[] {
  const standsStill = game.isPaused || game.state.status === 'finished' || limitReachedBy(game) !== undefined;
  return standsStill ? [] : [{ type: 'paused', at: uptime }];
}

/** They start a table whose people got ready during the pause. */
export function resumeEvents(game: Game, uptime: number): LoggedEvent[] {
  if (!game.isPaused) return [];
  const resumed = { type: 'resumed', at: uptime } as const;
  return [resumed, ...startEvents(withEvents(game, [resumed]), uptime)];
}

/**
 * Ends a game as it stands, unless it has ended. A waiting table is dealt first, so that every finished game has an opening
 * for its files and its review.
 */
export function rulingEvents(game: Game, ruling: Ruling, uptime: number): LoggedEvent[] {
  const { state } = game;
  if (state.status === 'finished') return [];
  return [
    ...(state.status === 'waiting' ? dealEvents(game, uptime) : []),
    ...endingByRuling(state, ruling, unchargedMs(game, uptime)),
  ];
}

/** Those who are ready win, and a computer always is. */
export function noShowEvents(game: Game, uptime: number): LoggedEvent[] {
  const winners = game.seats.flatMap((seat, index) => (seat.kind === 'human' && !seat.ready ? [] : index));
  return rulingEvents(game, { reason: 'forfeit', winners }, uptime);
}
