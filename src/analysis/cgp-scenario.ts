/** What a CGP position means to the engine. */
import { countTiles } from '../core/tiles';
import { endgameFrom, type Endgame } from '../engine/endgame/solver';
import type { Scenario } from '../engine/scenario';
import type { CgpPosition } from '../formats/cgp/parse';
import { invalidPosition } from '../util/refusal';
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

export function endgameOf(scenario: Scenario): Endgame {
  const { opponents, bagCount } = scenario;
  requireInPlay(scenario);
  if (opponents.length !== 1) {
    throw invalidPosition(`An endgame is for two seats, but this has ${opponents.length + 1}.`);
  }
  if (bagCount > 0) {
    const cause = `An endgame has an empty bag, but this one holds ${plural(bagCount, 'tile')}.`;
    throw invalidPosition(`${cause} Use /v1/analysis/simulation.`);
  }
  return endgameFrom(scenario);
}
