/** The four fields of a CGP line. */
import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { gridOf } from '../../core/layout';
import type { Tile } from '../../core/tiles';
import type { Setup } from '../../rules/setup';
import { seatsInPlay, type GameState } from '../../rules/state/state';
import { variantOf } from '../../rules/variants';

export function fitsCgp(setup: Setup): boolean {
  return variantOf(setup).fitsCommonFormats;
}

/** From the mover on. Seats that have left a game in play are no part of its position. */
export function seatsInOrder(state: GameState): number[] {
  const seats = state.status === 'active' ? seatsInPlay(state) : [...state.seats.keys()];
  return [...seats.filter((seat) => seat >= state.toMove), ...seats.filter((seat) => seat < state.toMove)];
}

/** The line, with only those tiles of each rack that `rackOf` gives. */
export function cgpLine(state: GameState, rackOf: (seat: number) => readonly Tile[], operations: string): string {
  const { setup, board, seats, scorelessInARow } = state;
  const alphabet = Alphabet.of(setup.tileSet);
  const rows = gridOf(setup.layout, (square) => (board[square] === EMPTY ? ' ' : alphabet.spell([board[square]])));
  const order = seatsInOrder(state);
  return [
    rows.map((row) => row.join('').replace(/ +/g, (run) => String(run.length))).join('/'),
    // A lone player's empty rack would leave the field out.
    order.map((seat) => alphabet.spell(rackOf(seat))).join('/') || '/',
    order.map((seat) => seats[seat].score).join('/'),
    scorelessInARow,
    operations,
  ].join(' ');
}
