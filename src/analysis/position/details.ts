/** All that an analysis board shows of a position. */
import type { Catalog } from '../../catalog/catalog';
import type { Board } from '../../core/board';
import { countTiles, type Tile } from '../../core/tiles';
import type { SpelledRun } from '../../formats/notation';
import type { Setup } from '../../rules/setup';
import { searchFor, type SearchName } from '../cgp-scenario';
import { inferenceQuestion, locateLastPlay, type InferenceQuestion } from './last-play';
import { hiddenCountAt, positionAt, scenarioAt, type VariationNode } from './variation';
import { writePosition } from './write';

export interface PositionDetails {
  readonly position: string;
  readonly moverView: string;
  readonly setup: Setup;
  readonly board: Board;
  readonly seats: readonly { readonly score: number; readonly rack: readonly Tile[]; readonly rackCount: number }[];
  readonly toMove: number | null;
  readonly bagCount: number;
  readonly unseen: readonly number[];
  readonly search: SearchName | null;
  readonly inference: InferenceQuestion | null;
}

/** `lastPlay` led to the variation's start, and so counts only there. */
export function detailsOf(catalog: Catalog, node: VariationNode, lastPlay?: SpelledRun): PositionDetails {
  const { state, known, start, turns } = node;
  const now = positionAt(node);
  const [rack, ...others] = now.position.racks;
  const isOver = state.status === 'finished';
  const last = turns.at(-1)?.move;
  const played = last ? last.type === 'play' && last.placements : lastPlay && locateLastPlay(now, lastPlay);
  return {
    position: writePosition(catalog, now),
    moverView: writePosition(catalog, now, { ...now.position, racks: [rack] }),
    setup: start.setup,
    board: state.board,
    seats: state.seats.map((seat, index) => ({ score: seat.score, rack: known[index], rackCount: seat.rack.length })),
    toMove: isOver ? null : state.toMove,
    bagCount: state.bag.length,
    unseen: countTiles([...now.position.bag, ...others.flat()]),
    search: isOver || hiddenCountAt(node) > 0 ? null : searchFor(scenarioAt(node)),
    inference: played && others.length > 0 && !isOver ? inferenceQuestion(catalog, now, played) : null,
  };
}
