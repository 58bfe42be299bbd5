import { shuffled } from '../../core/random';
import { rulesFor } from '../../rules/setup';
import { dealRacks, startGame } from '../../rules/state/opening';
import { replay } from '../../rules/state/replay';
import { hasEnoughPlayers } from '../games/awaited';
import { filledSeats, withEvents, type Game, type LoggedEvent, type Seat, type TableEvent } from '../games/game';
import type { GameTransaction } from '../games/game-transaction';
import { randomFor } from '../games/randomness';

export function seatChange(seat: number, occupant: Seat): TableEvent {
  return { type: 'seat-changed', seat, occupant };
}

/** The events that start the game, if the table has waited long enough. */
export function startEvents(game: Game, uptime: number): LoggedEvent[] {
  const humans = game.seats.filter((seat) => seat.kind === 'human');
  const isReady = (humans.length > 0 || game.tournament !== undefined) && humans.every(({ ready }) => ready);
  const mayStart = game.state.status === 'waiting' && !game.isPaused && hasEnoughPlayers(game);
  return mayStart && isReady ? dealEvents(game, uptime) : [];
}

/** The events that seat and deal those who are at a waiting table. */
export function dealEvents({ table, seats, seed, state, opening }: Game, uptime: number): LoggedEvent[] {
  if (!table) return [];
  const filled = filledSeats(seats);
  const setup = {
    ...state.setup,
    seatCount: filled.length,
    rules: rulesFor(state.setup.variant, table.rules, filled.length),
  };
  const order = table.randomOrder ? shuffled(filled, randomFor(seed, 'seating')) : filled;
  const seated = { type: 'seated', seats: order, setup, clockZero: uptime } as const;
  if (!opening) return [seated, ...startGame(setup, dealRacks(setup, state.bag)).events];
  const { elapsedMs, turns } = replay(setup, opening).state;
  return [{ ...seated, clockZero: uptime - elapsedMs, turnCount: turns.length }];
}

/** Starts the game too, if the changes complete the table. */
export async function changeSeats(transaction: GameTransaction, changes: readonly TableEvent[]): Promise<void> {
  if (changes.length === 0) return;
  await transaction.append([...changes, ...startEvents(withEvents(transaction.game, changes), transaction.uptime)]);
}
