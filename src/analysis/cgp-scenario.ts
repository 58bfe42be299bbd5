/** What a CGP position means to the engine. */
import { BLANK, countTiles } from '../core/tiles';
import { endgameFrom, type Endgame } from '../engine/endgame/solver';
import { isPreEndgame, MAX_BAG_FOR_PRE_ENDGAME } from '../engine/pre-endgame/solver';
import type { Scenario } from '../engine/scenario';
import type { CgpPosition } from '../formats/cgp/parse';
import { invalidPosition, type Refusal } from '../util/refusal';
import { plural } from '../util/text';

/**
 * An opponent's rack may be given in part, or not at all. It is filled from the remaining tiles, and the rest are the bag.
 * Of those tiles, `hiddenCount` are on the mover's rack instead.
 */
export function scenarioFromCgp({ lexicon, setup, position }: CgpPosition, hiddenCount = 0): Scenario {
  const { board, racks, scores, bag, scorelessTurns = 0 } = position;
  const opponents = racks
    .slice(1)
    .map((known, index) => ({ score: scores[index + 1], rackCount: known.length, known }));
  let bagCount = bag.length - hiddenCount;
  for (let size = 0; size < setup.rackSize; size++) {
    for (const opponent of opponents.filter(({ rackCount }) => rackCount === size).slice(0, bagCount)) {
      opponent.rackCount += 1;
      bagCount -= 1;
    }
  }
  return {
    lexicon,
    setup,
    board,
    rack: racks[0],
    score: scores[0],
    opponents,
    unseen: countTiles(bag),
    bagCount,
    // A CGP line does not say which of its scoreless turns were passes.
    passesInARow: 0,
    scorelessInARow: scorelessTurns,
  };
}

/** For a mover whose rack is given only in part: how many more it holds. It fills first, but leaves no other rack empty. */
export function hiddenCountOf({ setup, position: { racks, bag } }: CgpPosition): number {
  const emptyRacks = racks.slice(1).filter(({ length }) => length === 0).length;
  return Math.max(Math.min(setup.rackSize - racks[0].length, bag.length - emptyRacks), 0);
}

export function requireInPlay({ rack, opponents }: Scenario, rackCount = rack.length): void {
  if (rackCount === 0) throw invalidPosition('The first rack, which is to move, is empty.');
  if (opponents.some(({ rackCount }) => rackCount === 0)) {
    throw invalidPosition('The game is over: the bag and a rack are both empty.');
  }
}

function requireTwoSeats(scenario: Scenario, subject: string): void {
  requireInPlay(scenario);
  const seatCount = scenario.opponents.length + 1;
  if (seatCount !== 2) throw invalidPosition(`${subject} is for two seats, but this has ${seatCount}.`);
}

export type SearchName = 'simulation' | 'pre-endgame' | 'endgame';

/** The most exact search that takes the position. */
export function searchFor(scenario: Scenario): SearchName {
  if (scenario.bagCount === 0 && scenario.opponents.length === 1) return 'endgame';
  return isPreEndgame(scenario) ? 'pre-endgame' : 'simulation';
}

/** Refuses the position, and names the route that takes it. */
function unsuited(scenario: Scenario, cause: string): Refusal {
  return invalidPosition(`${cause} Use /v1/analysis/${searchFor(scenario)}.`);
}

export function endgameOf(scenario: Scenario): Endgame {
  const { bagCount } = scenario;
  requireTwoSeats(scenario, 'An endgame');
  if (bagCount > 0) {
    throw unsuited(scenario, `An endgame has an empty bag, but this one holds ${plural(bagCount, 'tile')}.`);
  }
  return endgameFrom(scenario);
}

export function requirePreEndgame(scenario: Scenario): void {
  const { setup, bagCount } = scenario;
  requireTwoSeats(scenario, 'A pre-endgame');
  if (bagCount === 0 || bagCount > MAX_BAG_FOR_PRE_ENDGAME) {
    const range = `1 to ${MAX_BAG_FOR_PRE_ENDGAME} tiles`;
    throw unsuited(scenario, `A pre-endgame has ${range} in the bag, but this one has ${bagCount}.`);
  }
  // A CGP line is never of a variant that the solver lacks, so only the blanks remain.
  if (!isPreEndgame(scenario)) {
    const blanks = countTiles([...scenario.rack, ...scenario.opponents[0].known])[BLANK] + scenario.unseen[BLANK];
    const cause = `With ${plural(blanks, 'blank')} off the board, a rack of ${setup.rackSize} has too many plays to solve.`;
    throw unsuited(scenario, cause);
  }
}
