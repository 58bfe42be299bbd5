import type { MoveGenerator, SearchPosition } from '../engine/movegen/move-generator';
import type { PackedMove } from '../engine/movegen/packed-move';
import { scorePlay } from '../rules/moves/scoring';
import { formsSlur } from './spelled-move';

/** Gives up to `keep` moves, best first. */
type Search = (keep: number) => PackedMove[];

/** A page of a ranking in which a play that forms a slur comes after every other move of the same value. */
export function pageWithSlursLast(
  generator: MoveGenerator,
  position: SearchPosition,
  search: Search,
  { offset, limit }: { readonly offset: number; readonly limit: number },
): PackedMove[] {
  const isOffensive = (packed: PackedMove): boolean => {
    const move = generator.unpack(packed);
    return move.type === 'play' && formsSlur(position, scorePlay(position.setup, position.board, move));
  };
  for (let keep = offset + limit; ; keep *= 2) {
    const moves = search(keep);
    if (moves.length <= offset) return [];
    // Moves change places only with their equals, so better ones than the page's first need no look.
    const skipped = moves.findIndex(({ value }) => value === moves[offset].value);
    const page = moves
      .slice(skipped)
      .map((move) => ({ move, rank: Number(isOffensive(move)) }))
      .sort((a, b) => b.move.value - a.move.value || a.rank - b.rank)
      .slice(offset - skipped, offset - skipped + limit);
    const last = page[page.length - 1];
    const mayHaveUnseenEqual = moves.length === keep && moves[keep - 1].value === last.move.value;
    if (last.rank === 0 || !mayHaveUnseenEqual) return page.map(({ move }) => move);
  }
}
