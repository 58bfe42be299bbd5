import { Alphabet } from '../../core/alphabet';
import { crossing, rackTilesOf, touchesTile, type Board, type Placement } from '../../core/board';
import { BLANK, blankAs, countTiles, subtractTiles, type Tile } from '../../core/tiles';
import { Refusal } from '../../util/refusal';
import type { Setup } from '../setup';
import type { PlacementLine, RequestedPlacement } from './placement';
import type { Play } from './scoring';

export function requireInRack({ tileSet }: Setup, rack: readonly Tile[], tiles: readonly Tile[], advice = ''): void {
  const { missing } = subtractTiles(rack, tiles);
  if (missing.length === 0) return;
  if (rack.length === 0) throw new Refusal('tiles-not-in-rack', 'The rack is empty, or none of its tiles is known.');
  const alphabet = Alphabet.of(tileSet);
  const lacking = alphabet.spell(missing.slice(0, rack.length + 1));
  throw new Refusal('tiles-not-in-rack', `The rack ${alphabet.spell(rack)} lacks ${lacking}.${advice}`);
}

/** The open choices, those where a tile's value counts most often coming first. */
function openChoicesByWorth(
  { layout }: Setup,
  board: Board,
  { wanted, direction }: PlacementLine,
): RequestedPlacement[] {
  const open = wanted.filter(({ blank }) => blank === undefined);
  if (open.length < 2) return open;
  const mainMultiplier = wanted.reduce((product, { square }) => product * layout.wordMultipliers[square], 1);
  const worth = ({ square }: RequestedPlacement): number => {
    const inCrossWord = touchesTile(layout, board, square, crossing(direction));
    return layout.letterMultipliers[square] * (mainMultiplier + (inCrossWord ? layout.wordMultipliers[square] : 0));
  };
  return open.sort((a, b) => worth(b) - worth(a));
}

/** Where the choice is open, real tiles go first, and where they score most. The rack may lack some of the result. */
export function wantedTiles(setup: Setup, board: Board, rack: readonly Tile[], line: PlacementLine): Placement[] {
  const spare = countTiles(rack);
  const blanks = new Set<RequestedPlacement>();
  for (const wanted of line.wanted) {
    if (wanted.blank === undefined) continue;
    if (wanted.blank) blanks.add(wanted);
    spare[wanted.blank ? BLANK : wanted.letter] -= 1;
  }
  for (const wanted of openChoicesByWorth(setup, board, line)) {
    const useBlank = spare[wanted.letter] <= 0 && spare[BLANK] > 0;
    if (useBlank) blanks.add(wanted);
    spare[useBlank ? BLANK : wanted.letter] -= 1;
  }
  return line.wanted.map((wanted) => ({
    square: wanted.square,
    tile: blanks.has(wanted) ? blankAs(wanted.letter) : wanted.letter,
  }));
}

/** For a refusal: the player may have meant a blank, or not have meant one. */
export function blankAdvice(rack: readonly Tile[], spent: readonly Tile[]): string {
  const blanksIn = (tiles: readonly Tile[]): number => tiles.filter((tile) => tile === BLANK).length;
  return blanksIn(rack) === blanksIn(spent) ? '' : ' In a word with capitals, a lower-case letter is a blank.';
}

/** Takes a line's tiles from the rack. */
export function chooseTiles(setup: Setup, board: Board, rack: readonly Tile[], line: PlacementLine): Play {
  const placements = wantedTiles(setup, board, rack, line);
  const spent = rackTilesOf(placements);
  requireInRack(setup, rack, spent, blankAdvice(rack, spent));
  return { placements, direction: line.direction };
}
