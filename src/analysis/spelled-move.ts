/** The engine's moves as an analysis answers them. */
import { Alphabet } from '../core/alphabet';
import { rackTilesOf } from '../core/board';
import { subtractTiles, type Tile } from '../core/tiles';
import type { Move, MoveGenerator, SearchPosition } from '../engine/movegen/move-generator';
import type { PackedMove } from '../engine/movegen/packed-move';
import { spellPlay, type SpelledPlay } from '../formats/notation';
import { scorePlay } from '../rules/moves/scoring';

export interface SpelledMove extends Partial<SpelledPlay> {
  readonly type: Move['type'];
  readonly score: number;
  readonly exchanged?: string[];
  readonly leave: string[];
  readonly equity: number;
}

export function tilesUsedBy(move: Move): readonly Tile[] {
  return move.type === 'play' ? rackTilesOf(move.placements) : move.type === 'exchange' ? move.tiles : [];
}

export function spellMove({ setup, board, rack }: SearchPosition, move: Move, equity: number): SpelledMove {
  const alphabet = Alphabet.of(setup.tileSet);
  const { type, score } = move;
  const leave = alphabet.symbols(subtractTiles(rack, tilesUsedBy(move)).left);
  if (move.type === 'play') return { type, score, ...spellPlay(setup, scorePlay(setup, board, move)), leave, equity };
  return { type, score, exchanged: move.type === 'exchange' ? alphabet.symbols(move.tiles) : undefined, leave, equity };
}

/** The generator must have the position loaded for equity. */
export function spellPacked(generator: MoveGenerator, position: SearchPosition, move: PackedMove): SpelledMove {
  return spellMove(position, generator.unpack(move), move.score + generator.rack.worth[move.used]);
}
