/** Plays moves on from a position whose racks may be known only in part. Nobody's draw is guessed. */
import { actionOf } from '../../bots/bot';
import { Alphabet } from '../../core/alphabet';
import { seededRandom } from '../../core/random';
import { subtractTiles, type Tile } from '../../core/tiles';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import type { CgpPosition } from '../../formats/cgp/parse';
import type { TypedTiles } from '../../formats/notation';
import { applyAction } from '../../rules/moves/actions';
import { startGame } from '../../rules/state/opening';
import type { GameState } from '../../rules/state/state';
import { invalidField } from '../../util/refusal';
import { hiddenCountOf, scenarioFromCgp } from '../cgp-scenario';
import { judgeMove, within, type NamedMove } from '../named-moves';
import { tilesUsedBy } from '../spelled-move';
import { readRack } from './edit';

export interface VariationStep {
  readonly move: NamedMove;
  /** The rack of the seat that is then to move. */
  readonly rack?: TypedTiles;
}

export interface VariationNode {
  readonly start: CgpPosition;
  /** Each rack has its true size. The tiles of it that are not `known` are stand-ins, on which nothing may depend. */
  readonly state: GameState;
  readonly known: readonly (readonly Tile[])[];
  /** The moves that led here, each with its seat and what it was judged in. */
  readonly turns: readonly { readonly seat: number; readonly scenario: Scenario; readonly move: Move }[];
}

function unknownTiles({ state: { bag, seats }, known }: VariationNode): ReturnType<typeof subtractTiles> {
  return subtractTiles([...bag, ...seats.flatMap(({ rack }) => rack)], known.flat());
}

/** Gives each rack its known tiles. With the bag empty, the only rack that is not known has all the rest. */
function redealt(node: VariationNode): VariationNode {
  const { state, known } = node;
  const bag = unknownTiles(node).left;
  const seats = state.seats.map((seat, index) => ({
    ...seat,
    rack: [...known[index], ...bag.splice(0, seat.rack.length - known[index].length)],
  }));
  const partlyKnown = seats.filter(({ rack }, index) => rack.length > known[index].length);
  const isDeduced = bag.length === 0 && partlyKnown.length === 1;
  return { ...node, state: { ...state, seats, bag }, known: isDeduced ? seats.map(({ rack }) => rack) : known };
}

/** A short rack is whole if the other racks can hold all the tiles that remain. */
export function rootOf(start: CgpPosition): VariationNode {
  const { setup, position } = start;
  const [{ length: given }] = position.racks;
  const hiddenCount =
    given === 0 ? hiddenCountOf(start) : Math.min(setup.rackSize - given, scenarioFromCgp(start).bagCount);
  const counts = [given + hiddenCount, ...scenarioFromCgp(start, hiddenCount).opponents.map((each) => each.rackCount)];
  const bag = [...position.bag];
  const racks = position.racks.map((rack, seat) => [...rack, ...bag.splice(0, counts[seat] - rack.length)]);
  // Each move is judged before it is made, and none is left open to a challenge.
  const lenient = { ...setup, rules: { ...setup.rules, invalidWord: 'allow' as const } };
  const { state } = startGame(lenient, { ...position, racks, bag });
  return redealt({ start, state, known: position.racks, turns: [] });
}

/** How many of the mover's tiles are not known. */
export function hiddenCountAt({ state: { seats, toMove }, known }: VariationNode): number {
  return seats[toMove].rack.length - known[toMove].length;
}

/** The node as a CGP line has it, with the mover first. */
export function positionAt(node: VariationNode): CgpPosition {
  const { board, seats, toMove, scorelessInARow } = node.state;
  const order = seats.map((_, step) => (toMove + step) % seats.length);
  const position = {
    board,
    racks: order.map((seat) => node.known[seat]),
    scores: order.map((seat) => seats[seat].score),
    bag: unknownTiles(node).left,
    toMove: 0,
    scorelessTurns: scorelessInARow,
  };
  return { ...node.start, position };
}

export function scenarioAt(node: VariationNode): Scenario {
  return scenarioFromCgp(positionAt(node), hiddenCountAt(node));
}

/** Racks that are not known cannot be counted at the end. */
function withoutRackCounts(state: GameState): GameState {
  const counted = (seat: number): number =>
    state.turns.find(({ event }) => event.type === 'end-rack' && event.seat === seat)?.event.score ?? 0;
  return { ...state, seats: state.seats.map((seat, index) => ({ ...seat, score: seat.score - counted(index) })) };
}

export function judgeMoveAt(node: VariationNode, field: string, named: NamedMove): Move {
  if (node.state.status === 'finished') throw invalidField(field, 'comes after the end of the game');
  return within(field, () => judgeMove(scenarioAt(node), named));
}

function afterMove(node: VariationNode, move: Move): VariationNode {
  const { setup, toMove: seat } = node.state;
  const context = { isWord: (): boolean => true, random: seededRandom() };
  const { state } = applyAction(node.state, seat, actionOf(setup, move), context);
  const known = node.known.with(seat, subtractTiles(node.known[seat], tilesUsedBy(move)).left);
  const after = redealt({ ...node, state, known, turns: [...node.turns, { seat, scenario: scenarioAt(node), move }] });
  const isAllKnown = after.state.seats.every(({ rack }, index) => rack.length === after.known[index].length);
  return isAllKnown ? after : { ...after, state: withoutRackCounts(after.state) };
}

function withRack(node: VariationNode, field: string, typed: TypedTiles): VariationNode {
  const { setup, seats, toMove } = node.state;
  const known = node.known.with(toMove, readRack(field, setup, typed, seats[toMove].rack.length));
  const { missing } = unknownTiles({ ...node, known });
  if (missing.length === 0) return redealt({ ...node, known });
  const lacking = Alphabet.of(setup.tileSet).spell(missing);
  throw invalidField(field, `has ${lacking} too many: the board and the other racks hold the rest`);
}

export function followLine(root: VariationNode, line: readonly VariationStep[]): VariationNode {
  return line.reduce((node, { move, rack }, index) => {
    const after = afterMove(node, judgeMoveAt(node, `line.${index}.move`, move));
    return rack === undefined ? after : withRack(after, `line.${index}.rack`, rack);
  }, root);
}
