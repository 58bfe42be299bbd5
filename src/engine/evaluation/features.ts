/** Describes the position after a move in numbers. None of them names a letter or a square. */
import type { Tile } from '../../core/tiles';
import { modelOf } from '../../lexicon/model-file';
import { countBits } from '../../lexicon/word-graph';
import { wordShapesOf } from '../../lexicon/word-shapes';
import type { MoveGenerator } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import type { SearchRack } from '../movegen/rack';
import { unseenTiles, type Scenario } from '../scenario';
import { LikelyRack } from './likely-rack';
import { OPENING_FEATURES, Openings } from './openings';
import { anagramsOf, TileFeatures, type Anagrams } from './tile-features';
import { estimateWinProbability } from './win-probability';

const BAG_SIZES_TOLD_APART = [0, 1, 2, 3, 4, 6, 7, 10];
export const FEATURE_COUNT = 2 * OPENING_FEATURES + BAG_SIZES_TOLD_APART.length + 30;

function bagAfter({ bagCount }: Scenario, { sizes }: SearchRack, { shape, used }: PackedMove): number {
  return shape === NO_PLAY ? bagCount : Math.max(bagCount - sizes[used], 0);
}

/** The mover's chance of winning if the move is worth its equity, and that of one more point. */
export function winByEquity(
  { rack }: MoveGenerator,
  scenario: Scenario,
  move: PackedMove,
): { win: number; slope: number } {
  const { winCurve } = modelOf(scenario.lexicon);
  const lead = scenario.score + move.value - Math.max(...scenario.opponents.map(({ score }) => score));
  const [win, withOneMore] = [lead, lead + 1].map((each) =>
    estimateWinProbability(winCurve, each, bagAfter(scenario, rack, move), false),
  );
  return { win, slope: withOneMore - win };
}

/** For the moves of one scenario, which has an opponent. The generator must have it loaded for equity. */
export class MoveDescriber {
  private readonly tiles: TileFeatures;
  private readonly openings: Openings;
  private readonly ownRack: LikelyRack;
  private readonly nextRack: LikelyRack;
  /** Those of the next seat's rack, once it is known. */
  private readonly nextAnagrams: Anagrams = { isWord: false, completions: 0 };

  constructor(
    private readonly generator: MoveGenerator,
    private readonly scenario: Scenario,
  ) {
    const { lexicon, setup, opponents, bagCount } = scenario;
    const shapes = wordShapesOf(lexicon);
    const [{ known, rackCount }] = opponents;
    this.tiles = new TileFeatures(scenario);
    this.openings = new Openings(generator.board, setup, shapes);
    const likelyRack = (): LikelyRack => new LikelyRack(setup.tileSet.values, shapes.byPlace, this.tiles.unseenShares);
    this.ownRack = likelyRack();
    this.nextRack = likelyRack().load(known, rackCount - known.length);
    if (bagCount === 0 && opponents.length === 1) {
      this.nextAnagrams = anagramsOf(scenario, [...known, ...unseenTiles(scenario)]);
    }
  }

  describe(move: PackedMove, features: Float32Array): void {
    const { scenario, openings, nextRack } = this;
    const { board, rack } = this.generator;
    const kept: readonly Tile[] = rack.tilesOf(rack.whole - move.used);
    const drawn = Math.min(rack.sizes[move.used], scenario.bagCount);
    const bagLeft = bagAfter(scenario, rack, move);
    const anagrams = anagramsOf(scenario, kept);

    const { mark } = board;
    board.play(move.shape, move.lettersLow, move.lettersHigh);
    openings.measure(nextRack, nextRack.size, features, 0);
    const nextWaysOut = this.waysOut(this.nextAnagrams);
    openings.measure(this.ownRack.load(kept, drawn), kept.length, features, OPENING_FEATURES);
    board.undo(mark);

    const others = [
      ...nextWaysOut,
      ...this.waysOut(anagrams),
      ...this.tiles.of(kept, drawn, anagrams),
      ...BAG_SIZES_TOLD_APART.map((size) => Number(bagLeft <= size)),
      Math.log1p(Math.min(bagLeft, 100)),
      4 * winByEquity(this.generator, scenario, move).win,
      Math.min(move.score, 120) / 20,
      Number(move.shape === NO_PLAY),
      Number(kept.length + drawn === 0),
      kept.length + drawn,
      nextRack.size,
      Math.min(nextRack.size * nextRack.meanValue, 40) / 5,
    ];
    features.set(others, 2 * OPENING_FEATURES);
  }

  /** How likely the tiles are to go down all at once on the board last measured: alone, and through a tile. */
  private waysOut({ isWord, completions }: Anagrams): number[] {
    const { aloneChances, throughLetters } = this.openings;
    return [isWord ? Math.log1p(20 * aloneChances) : 0, Math.log1p(countBits(completions & throughLetters))];
  }
}
