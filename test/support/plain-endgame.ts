/** The endgame by every line, with no pruning and no memory, to check the solver against. */
import { rackTilesOf, withTiles } from '../../src/core/board';
import { subtractTiles, totalValue } from '../../src/core/tiles';
import type { Endgame } from '../../src/engine/endgame/solver';
import { PASS, type Move } from '../../src/engine/movegen/move-generator';
import { rankPlays } from './search';

export function plainValueOf(endgame: Endgame, move: Move): number {
  const { setup, board, rack, opponentRack, passesToEnd } = endgame;
  const opponentValue = totalValue(setup.tileSet, opponentRack);
  const turned = { ...endgame, rack: opponentRack, opponentRack: rack, passesToEnd: passesToEnd - 1 };
  if (move.type !== 'play') {
    return passesToEnd === 1 ? opponentValue - totalValue(setup.tileSet, rack) : 0 - plainNegamax(turned);
  }
  const { left } = subtractTiles(rack, rackTilesOf(move.placements));
  if (left.length === 0) return move.score + 2 * opponentValue;
  const after = { board: withTiles(board, move.placements), opponentRack: left };
  return move.score - plainNegamax({ ...turned, ...after, passesToEnd: Math.min(setup.rules.passLimit ?? 2, 2) });
}

export function plainNegamax(endgame: Endgame): number {
  return [PASS, ...rankPlays(endgame).plays].reduce(
    (best, move) => Math.max(best, plainValueOf(endgame, move)),
    -Infinity,
  );
}
