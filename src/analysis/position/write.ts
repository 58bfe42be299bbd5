import type { Catalog } from '../../catalog/catalog';
import { cgpLine } from '../../formats/cgp/line';
import type { CgpPosition } from '../../formats/cgp/parse';
import { cgpOperations } from '../../formats/cgp/write';
import type { Setup } from '../../rules/setup';
import type { Position } from '../../rules/state/events';
import { initialState, type GameState } from '../../rules/state/state';

/** A rack that is empty here is unknown, so its seat is still in play. */
function stateOf(setup: Setup, { board, racks, scores, bag, scorelessTurns = 0 }: Position): GameState {
  const state = initialState(setup);
  const seats = scores.map((score, seat) => ({ ...state.seats[0], score, rack: racks.at(seat) ?? [] }));
  return { ...state, board, seats, bag, scorelessInARow: scorelessTurns };
}

/** The CGP line of a position, or of another in the same game. It keeps the name of a list that the server lacks. */
export function writePosition(catalog: Catalog, parsed: CgpPosition, position = parsed.position): string {
  const { lexicon, lex, setup, warnings } = parsed;
  const lacking = warnings.some(({ code }) => code === 'unknown-lexicon') ? lex : undefined;
  const operations = cgpOperations(catalog, lacking ?? lexicon.id, stateOf(setup, parsed.position));
  const state = stateOf(setup, position);
  return cgpLine(state, (seat) => state.seats[seat].rack, operations);
}
