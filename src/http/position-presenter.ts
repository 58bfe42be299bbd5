import type { DescribedPosition } from '../app/analysis/position-service';
import { Alphabet } from '../core/alphabet';
import { startCellOf } from '../core/layout';
import { presentBoard, presentLayout, presentUnseen, presentValues } from './presenters';
import type { PositionDetails } from './schemas/position';

export function presentPosition({ setup, board, seats, unseen, ...rest }: DescribedPosition): PositionDetails {
  const { layout, tileSet, rackSize } = setup;
  const alphabet = Alphabet.of(tileSet);
  return {
    ...rest,
    tileSet: tileSet.id,
    rackSize,
    layout: presentLayout(layout),
    start: startCellOf(layout) ?? null,
    board: presentBoard(alphabet, layout, board),
    tileValues: presentValues(tileSet),
    seats: seats.map((seat) => ({ ...seat, rack: alphabet.symbols(seat.rack) })),
    unseen: presentUnseen(alphabet, unseen),
  };
}
