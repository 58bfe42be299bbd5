/** The engine's moves as an analysis answers them. */
import { Alphabet } from '../core/alphabet';
import { rackTilesOf } from '../core/board';
import { subtractTiles, type Tile } from '../core/tiles';
import type { Move, MoveGenerator, SearchPosition } from '../engine/movegen/move-generator';
import type { PackedMove } from '../engine/movegen/packed-move';
import { spellPlay, type SpelledPlay } from '../formats/notation';
import { isSlur } from '../lexicon/slurs';
import { scorePlay } from '../rules/moves/scoring';
import type { ScoredPlay } from '../rules/state/events';

export interface SpelledMove extends Partial<SpelledPlay> {
  readonly type: Move['type'];
  readonly score: number;
  readonly offensive?: true;
  readonly exchanged?: string[];
  readonly leave: string[];
  readonly equity: number;
}

export function tilesUsedBy(move: Move): readonly Tile[] {
  return move.type === 'play' ? rackTilesOf(move.placements) : move.type === 'exchange' ? move.tiles : [];
}

export function formsSlur({ lexicon, setup }: SearchPosition, { words }: Pick<ScoredPlay, 'words'>): boolean {
  return words.some(({ tiles }) => isSlur(lexicon, Alphabet.of(setup.tileSet).spell(tiles)));
}

export function spellMove(position: SearchPosition, move: Move, equity: number): SpelledMove {
  const { setup, board, rack } = position;
  const alphabet = Alphabet.of(setup.tileSet);
  const { type, score } = move;
  const leave = alphabet.symbols(subtractTiles(rack, tilesUsedBy(move)).left);
  if (move.type === 'play') {
    const play = scorePlay(setup, board, move);
    return { type, score, ...spellPlay(setup, play), offensive: formsSlur(position, play) || undefined, leave, equity };
  }
  return { type, score, exchanged: move.type === 'exchange' ? alphabet.symbols(move.tiles) : undefined, leave, equity };
}

/** The generator must have the position loaded for equity. */
export function spellPacked(generator: MoveGenerator, position: SearchPosition, move: PackedMove): SpelledMove {
  return spellMove(position, generator.unpack(move), move.score + generator.rack.worth[move.used]);
}
