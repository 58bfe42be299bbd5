import { EMPTY } from '../../core/board';
import type { Tile } from '../../core/tiles';
import type { MoveGenerator, SearchPosition } from '../movegen/move-generator';
import { NO_PLAY, startOf, tileCountOf, tileOf, type PackedMove } from '../movegen/packed-move';
import { MAX_SUBSETS, SearchRack } from '../movegen/rack';
import type { SearchBoard } from '../movegen/search-board';
import { DOWN, transposed } from '../movegen/slots';
import { mixHigh, mixLow } from './hashing';
import * as lineMoves from './line-moves';
import { PASS_MOVE, type MoveHeap } from './move-heap';
import { OutPlays } from './out-plays';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { LETTERS_HIGH, LETTERS_LOW, MOVE_FIELDS, SHAPE, USED } = lineMoves;

const NO_SCORE = -1;

/** A board and two known racks, on which moves are listed, made and taken back. Side 0 moves first. */
export class EndgamePosition {
  readonly board: SearchBoard;
  readonly racks = [new SearchRack(), new SearchRack()];
  /** The subset of its rack that each side still holds. */
  readonly held = new Int32Array(2);
  readonly lines: lineMoves.LineMoves;
  /** The Zobrist key of the tiles played since the start. */
  keyLow = 0;
  keyHigh = 0;

  private readonly outPlays: OutPlays;
  private readonly bestScores = new Float64Array(MAX_SUBSETS);

  constructor(private readonly generator: MoveGenerator) {
    this.board = generator.board;
    this.lines = new lineMoves.LineMoves(generator);
    this.outPlays = new OutPlays(generator.board);
  }

  load(position: SearchPosition, opponentRack: readonly Tile[]): void {
    this.generator.load(position);
    this.lines.forget();
    this.lines.isIncomplete = false;
    [position.rack, opponentRack].forEach((tiles, side) => {
      this.racks[side].load(tiles, position.setup.tileSet.values);
      this.held[side] = this.racks[side].whole;
    });
    this.keyLow = this.keyHigh = 0;
  }

  faceValue(side: number): number {
    return this.racks[side].faceValues[this.held[side]];
  }

  scoreOf(move: number): number {
    return move === PASS_MOVE ? 0 : this.lines.scores[move];
  }

  usedBy(move: number): number {
    return move === PASS_MOVE ? 0 : this.lines.fields[move * MOVE_FIELDS + USED];
  }

  packed(move: number): PackedMove {
    const score = this.scoreOf(move);
    const field = (index: number): number => (move === PASS_MOVE ? 0 : this.lines.fields[move * MOVE_FIELDS + index]);
    const [used, shape, lettersLow, lettersHigh] = [USED, SHAPE, LETTERS_LOW, LETTERS_HIGH].map(field);
    return { value: score, score, used, shape, lettersLow, lettersHigh };
  }

  /** Lists the pass, and then every play, always in the same order. */
  list(side: number, choices: MoveHeap): void {
    const { lines } = this;
    choices.clear();
    choices.add(PASS_MOVE);
    lines.useRack(side, this.racks[side], this.held[side]);
    for (const line of this.board.lines) {
      lines.find(line);
      for (let move = lines.first; move < lines.end; move++) choices.add(move);
    }
  }

  /** Sets the ceiling of each choice that does not end the game, and a guess at its worth to order it by. */
  weigh(side: number, choices: MoveHeap): void {
    const opponentScore = this.findOutPlays(1 - side);
    const { bestScores, outPlays } = this;
    const { scores, fields } = this.lines;
    const { moves, ceilings, promises, count } = choices;
    const { faceValues } = this.racks[side];
    const held = this.held[side];
    const opponentValue = this.faceValue(1 - side);
    for (let subset = 0; subset <= held; subset++) bestScores[subset] = NO_SCORE;
    for (let choice = 1; choice < count; choice++) {
      const used = fields[moves[choice] * MOVE_FIELDS + USED];
      bestScores[used] = Math.max(bestScores[used], scores[moves[choice]]);
    }
    for (let choice = 0; choice < count; choice++) {
      const move = moves[choice];
      const kept = held - this.usedBy(move);
      const score = this.scoreOf(move);
      const threat = outPlays.bestLeftBy(move === PASS_MOVE ? NO_PLAY : fields[move * MOVE_FIELDS + SHAPE]);
      const outlook = bestScores[kept] === NO_SCORE ? -faceValues[kept] : bestScores[kept] + opponentValue;
      ceilings[choice] = score - threat - 2 * faceValues[kept];
      promises[choice] = Math.min(score + outlook - opponentScore, ceilings[choice]);
    }
  }

  /** The caller takes it back by restoring the board, `held` and the key. */
  make(side: number, move: number): void {
    if (move === PASS_MOVE) return;
    const { fields } = this.lines;
    const { letters } = this.board;
    const shape = fields[move * MOVE_FIELDS + SHAPE];
    const lettersLow = fields[move * MOVE_FIELDS + LETTERS_LOW];
    const lettersHigh = fields[move * MOVE_FIELDS + LETTERS_HIGH];
    for (let index = 0, slot = startOf(shape); index < tileCountOf(shape); index++, slot++) {
      while (letters[slot] !== EMPTY) slot++;
      const square = slot >= DOWN ? transposed(slot) : slot;
      const tile = tileOf(shape, lettersLow, lettersHigh, index);
      this.keyLow ^= mixLow(mixLow(mixLow(0, square), tile), 0);
      this.keyHigh ^= mixHigh(mixHigh(mixHigh(0, square), tile), 0);
    }
    this.board.play(shape, lettersLow, lettersHigh);
    this.held[side] -= this.usedBy(move);
  }

  /** Gives that side's best score. */
  private findOutPlays(side: number): number {
    const { lines, outPlays } = this;
    const held = this.held[side];
    let bestScore = 0;
    outPlays.clear();
    lines.useRack(side, this.racks[side], held);
    for (const line of this.board.lines) {
      lines.find(line);
      const { scores, fields } = lines;
      for (let move = lines.first; move < lines.end; move++) {
        bestScore = Math.max(bestScore, scores[move]);
        if (fields[move * MOVE_FIELDS + USED] === held) outPlays.add(scores[move], fields[move * MOVE_FIELDS + SHAPE]);
      }
    }
    outPlays.markSquares();
    return bestScore;
  }
}
