import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import { nameOf } from '../../client/wording';
import { Select } from '../ui/controls';

interface SeatChoiceProps {
  readonly label: string;
  readonly game: Game;
  readonly seats: readonly number[];
  readonly seat: number;
  readonly onChoose: (seat: number) => void;
}

/** Asks which of the people at one screen is acting, if there are several. */
export function SeatChoice({ label, game, seats, seat, onChoose }: SeatChoiceProps): JSX.Element | null {
  if (seats.length < 2) return null;
  const choices = seats.map((each) => [String(each), nameOf(game, each)] as const);
  return <Select label={label} choices={choices} value={String(seat)} onChange={(value) => onChoose(Number(value))} />;
}
