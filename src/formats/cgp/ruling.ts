/** A position cannot show that a director ended the game in it, so an operation of our own says so. */
import { isRuling, RULING_REASONS, type Ruling } from '../../rules/state/events';
import type { GameState } from '../../rules/state/state';
import { invalidPosition } from '../../util/refusal';
import { EXTRAS_NAME } from '../setup-extras';
import { seatsInOrder } from './line';
import type { Operations } from './operations';

const NAME = `${EXTRAS_NAME}-ruling`;

/** The reason, and then each winner's place among the line's scores, from 1. */
export function rulingOperation(state: GameState): string | undefined {
  const { result } = state;
  if (!isRuling(result)) return undefined;
  const places = seatsInOrder(state).flatMap((seat, index) => (result.winners.includes(seat) ? index + 1 : []));
  return `${[NAME, result.reason, ...places].join(' ')};`;
}

export function readRuling(operations: Operations, seatCount: number): Ruling | undefined {
  const text = operations.get(NAME);
  if (text === undefined) return undefined;
  const [reason, ...places] = text.toLowerCase().split(' ');
  const ruling = { reason, winners: places.map((place) => Number(place) - 1) };
  const areSeats = ruling.winners.every((seat) => Number.isInteger(seat) && seat >= 0 && seat < seatCount);
  if (areSeats && isRuling(ruling)) return ruling;
  throw invalidPosition(`${NAME} takes ${RULING_REASONS.join(' or ')}, and then any winners, from 1 to ${seatCount}.`);
}
