/**
 * What a board offers a likely rack, with no word looked up. Each span gets the chance that the rack fills it, from where
 * letters stand in words, and a score for each class of tile on its best square. The chances are added up by score.
 */
import * as boards from '../../core/board';
import * as wordShapes from '../../lexicon/word-shapes';
import type { Setup } from '../../rules/setup';
import type { SearchBoard } from '../movegen/search-board';
import type { Slot } from '../movegen/slots';
import * as likelyRacks from './likely-rack';
import type { LikelyRack } from './likely-rack';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { EMPTY } = boards;
const { FIRST, LAST, LONGEST_SHAPE, MIDDLE, shapeIndex } = wordShapes;
const { CLASS_COUNTS, CLASS_SHARES, CLASS_VALUES, FREE_SQUARE, VALUE_CLASSES } = likelyRacks;

const BAND_POINTS = 8;
const BANDS = 12;
const MOST_TILES_OF_A_SHORT_PLAY = 3;
const [SHORT, LONG, BINGO] = [0, BANDS, 2 * BANDS];
/** The features: for each kind of play, the chances of reaching these bands. A bingo's score is without its bonus. */
const REPORTED = [
  ...[1, 2, 3, 4, 5, 6, 8].map((band) => SHORT + band),
  ...[1, 2, 3, 4, 5, 6, 8].map((band) => LONG + band),
  ...[0, 2, 3, 4, 6, 10].map((band) => BINGO + band),
];
export const OPENING_FEATURES = REPORTED.length + 1;
const NEGLIGIBLE = 0.0005;

function squashed(chances: number): number {
  return Math.log1p(8 * chances);
}

export class Openings {
  /** For plays of `watchedSize` tiles: the chances of one that uses no tile of the board, and the letters to play through. */
  aloneChances = 0;
  throughLetters = 0;

  private readonly chances = new Float64Array(3 * BANDS);
  private hookedBingos = 0;
  private watchedSize = 0;
  /** The tiles that the span being built takes in. */
  private readonly taken = new Int32Array(LONGEST_SHAPE + 1);

  constructor(
    private readonly board: SearchBoard,
    private readonly setup: Setup,
    private readonly shapes: wordShapes.WordShapes,
  ) {}

  /** Writes `OPENING_FEATURES` numbers from `at` on. */
  measure(rack: LikelyRack, watchedSize: number, features: Float32Array, at: number): void {
    const { chances } = this;
    const { letters, crossMultipliers, wordMultipliers } = this.board;
    chances.fill(0);
    rack.forgetIfCrowded();
    this.watchedSize = watchedSize;
    this.aloneChances = this.throughLetters = this.hookedBingos = 0;
    for (const first of this.board.lines) {
      let room = 0;
      for (let slot = first; wordMultipliers[slot] !== 0; slot++) {
        if (letters[slot] !== EMPTY) continue;
        if (crossMultipliers[slot] === 0 && (letters[slot - 1] & letters[slot + 1]) === EMPTY) room += 1;
        else {
          this.measureAnchor(rack, slot, room);
          room = 0;
        }
      }
    }
    for (let band = chances.length - 2; band >= 0; band--)
      if ((band + 1) % BANDS !== 0) chances[band] += chances[band + 1];
    REPORTED.forEach((band, index) => (features[at + index] = squashed(chances[band])));
    features[at + REPORTED.length] = squashed(this.hookedBingos);
  }

  /** `room` is how many slots before the anchor touch nothing. */
  private measureAnchor(rack: LikelyRack, anchor: Slot, room: number): void {
    const { letters, allowed, leadOuts } = this.board;
    if ((allowed[anchor] & leadOuts[anchor]) === 0) return;
    let first = anchor;
    while (letters[first - 1] !== EMPTY) first--;
    const square = rack.describe(allowed[anchor] & leadOuts[anchor]);
    for (let left = Math.min(room, rack.size - 1); left >= 0; left--)
      this.measureFrom(rack, first - left, anchor, square);
  }

  /** Adds each span that starts at `first` and covers the anchor. */
  private measureFrom(rack: LikelyRack, first: Slot, anchor: Slot, anchorSquare: number): void {
    const { letters, values, allowed, letterMultipliers, wordMultipliers, crossMultipliers, crossScores } = this.board;
    const { squares } = rack;
    let size = 0;
    let takenCount = 0;
    // The ways to choose the tiles, times how well they suit their squares: so far, and if the word ends here.
    let fit = 1;
    let fitAtEnd = 1;
    let isFree = true;
    let multiplier = 1;
    let boardScore = 0;
    let crossScore = 0;
    let timesInMain = 0;
    let timesAcross = 0;
    let bestSlot = first;
    let bestSquare = FREE_SQUARE;
    let bestTimes = 0;
    for (let slot = first; slot < first + LONGEST_SHAPE; slot++) {
      if (letters[slot] !== EMPTY) {
        this.taken[takenCount++] = slot;
        boardScore += values[slot];
        fitAtEnd = fit;
      } else {
        if (size === rack.size || allowed[slot] === 0 || fit === 0) return;
        const square = slot < anchor ? FREE_SQUARE : slot === anchor ? anchorSquare : rack.describe(allowed[slot]);
        fitAtEnd = fit * (rack.size - size) * squares[square + LAST];
        fit *= (rack.size - size++) * squares[square + (slot === first ? FIRST : MIDDLE)];
        isFree &&= square === FREE_SQUARE;
        multiplier *= wordMultipliers[slot];
        crossScore += crossScores[slot] * crossMultipliers[slot];
        timesInMain += letterMultipliers[slot];
        timesAcross += letterMultipliers[slot] * crossMultipliers[slot];
        const times = letterMultipliers[slot] * (1 + crossMultipliers[slot]);
        if (times > bestTimes) {
          bestTimes = times;
          bestSlot = slot;
          bestSquare = square;
        }
      }
      if (slot < anchor || slot === first || letters[slot + 1] !== EMPTY) continue;

      const words = fitAtEnd * this.chanceOfWord(first, slot - first + 1, takenCount);
      if (words < NEGLIGIBLE) continue;
      if (size === this.watchedSize && takenCount === 0) this.aloneChances += words;
      if (size === this.watchedSize && takenCount === 1 && isFree) this.throughLetters |= allowed[this.taken[0]];
      if (size === this.setup.rackSize && takenCount === 0) this.hookedBingos += words;
      const timesOnBest = letterMultipliers[bestSlot] * (multiplier + crossMultipliers[bestSlot]);
      const otherTiles = rack.meanValue * (timesInMain * multiplier + timesAcross - timesOnBest);
      this.add(squares, bestSquare, size, words, boardScore * multiplier + crossScore + otherTiles, timesOnBest);
    }
  }

  private chanceOfWord(first: Slot, length: number, takenCount: number): number {
    const { wordChances, throughFactors } = this.shapes;
    let chance = wordChances[length];
    for (let index = 0; index < takenCount; index++) {
      const slot = this.taken[index];
      chance *= throughFactors[shapeIndex(length, slot - first, this.board.letters[slot])];
    }
    return chance;
  }

  /** The span is expected to take so many words. They score `rest`, and so many times the tile on its best square. */
  private add(squares: Float64Array, square: number, size: number, words: number, rest: number, times: number): void {
    const { chances } = this;
    const kind = size === this.setup.rackSize ? BINGO : size > MOST_TILES_OF_A_SHORT_PLAY ? LONG : SHORT;
    for (let at = square; at < square + VALUE_CLASSES; at++) {
      const expected = words * squares[at + CLASS_SHARES];
      if (expected < NEGLIGIBLE) continue;
      // However many words there are, the rack must hold such a tile.
      const chance = (expected * squares[at + CLASS_COUNTS]) / (expected + squares[at + CLASS_COUNTS]);
      const place = Math.min((rest + times * squares[at + CLASS_VALUES]) / BAND_POINTS, BANDS - 1.001);
      const band = place | 0;
      chances[kind + band] += chance * (band + 1 - place);
      chances[kind + band + 1] += chance * (place - band);
    }
  }
}
