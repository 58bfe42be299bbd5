/** What can be said of a leave and the unseen tiles, without the board. */
import { rackTilesOn } from '../../core/board';
import { ANY_LETTER, BLANK, countTiles, tileValue, totalValue, type Tile } from '../../core/tiles';
import { letterStatisticsOf } from '../../lexicon/letter-statistics';
import { LETTER_KEYS, mayBeWord, wordMapOf } from '../../lexicon/word-map';
import { sharesOf } from '../../util/statistics';
import { leaveValuerFor } from '../equity/equity';
import { unseenTiles, type Scenario } from '../scenario';

function tileSharesOf(tiles: readonly Tile[]): Float64Array {
  return sharesOf(Float64Array.from(countTiles(tiles)));
}

export interface Anagrams {
  readonly isWord: boolean;
  /** The letters that make a word with the tiles. */
  readonly completions: number;
}

/** The word map may say yes wrongly, and a blank is taken to make a word with anything. */
export function anagramsOf({ lexicon }: Scenario, tiles: readonly Tile[]): Anagrams {
  if (tiles.includes(BLANK)) return { isWord: true, completions: ANY_LETTER };
  const { filter, filterShift, completions, completionShift } = wordMapOf(lexicon);
  const isWord = (key: number): boolean => mayBeWord(filter[key >>> filterShift], key) === 1;
  const key = tiles.reduce((sum, tile) => (sum + LETTER_KEYS[tile]) | 0, 0);
  let letters = completions[key >>> completionShift];
  for (let letter = 0; letter < BLANK; letter++) {
    if ((letters >> letter) & 1 && !isWord((key + LETTER_KEYS[letter]) | 0)) letters ^= 1 << letter;
  }
  return { isWord: isWord(key), completions: letters };
}

export class TileFeatures {
  readonly unseenShares: Float64Array;

  /** How each tile's share of the unseen differs from its share of the whole set, which leave values assume. */
  private readonly surplus: Float64Array;
  private readonly valueOf: (leave: readonly Tile[]) => number;
  private readonly vowels: number;
  private readonly pool: { quality: number; vowels: number; blanks: number; faceValue: number };

  constructor(private readonly scenario: Scenario) {
    const { lexicon, setup, board, rack, opponents } = scenario;
    const unseen = unseenTiles(scenario);
    const usual = tileSharesOf([...unseen, ...rack, ...rackTilesOn(board), ...opponents.flatMap(({ known }) => known)]);
    this.unseenShares = tileSharesOf(unseen);
    this.surplus = this.unseenShares.map((share, tile) => share - usual[tile]);
    this.valueOf = leaveValuerFor(lexicon, setup);
    this.vowels = letterStatisticsOf(lexicon).vowels;
    this.pool = {
      quality: this.gainFromDraw([]),
      vowels: this.meanOverUnseen((tile) => this.vowelSign(tile)),
      blanks: this.unseenShares[BLANK],
      faceValue: this.meanOverUnseen((tile) => tileValue(setup.tileSet, tile)),
    };
  }

  /** For a leave, in order, that will draw so many tiles. */
  of(kept: readonly Tile[], drawn: number, { completions }: Anagrams): number[] {
    const { pool } = this;
    const { tileSet, rackSize } = this.scenario.setup;
    const keptVowels = kept.reduce((sum, tile) => sum + this.vowelSign(tile), 0);
    const nextVowels = keptVowels + drawn * pool.vowels;
    const makesWord = this.meanOverUnseen((tile) =>
      Number(tile === BLANK ? completions !== 0 : (completions >> tile) & 1),
    );
    return [
      kept.length,
      drawn,
      kept.length < rackSize ? this.valueOf(kept) / 10 : 0,
      totalValue(tileSet, kept) / 5,
      Math.max(0, ...kept.map((tile) => tileValue(tileSet, tile))) / 3,
      kept.filter((tile) => tile === BLANK).length,
      kept.length - new Set(kept).size,
      keptVowels,
      nextVowels,
      Math.abs(nextVowels),
      drawn > 0 && kept.length < rackSize - 1 ? (drawn * this.gainFromDraw(kept)) / 3 : 0,
      drawn > 0 && kept.length === rackSize - 1 ? 4 * makesWord : 0,
      makesWord,
      (drawn * pool.quality) / 3,
      pool.quality,
      3 * pool.vowels,
      10 * pool.blanks,
      pool.faceValue,
    ];
  }

  /** How much better one tile from the unseen is for this leave than one from a full bag. */
  private gainFromDraw(kept: readonly Tile[]): number {
    return this.surplus.reduce(
      (sum, surplus, tile) => (surplus === 0 ? sum : sum + surplus * this.valueOf(withTile(kept, tile))),
      0,
    );
  }

  private meanOverUnseen(valueOf: (tile: Tile) => number): number {
    return this.unseenShares.reduce((sum, share, tile) => (share === 0 ? sum : sum + share * valueOf(tile)), 0);
  }

  /** 1 for a vowel, -1 for a consonant and 0 for a blank. */
  private vowelSign(tile: Tile): number {
    return tile === BLANK ? 0 : 2 * ((this.vowels >> tile) & 1) - 1;
  }
}

function withTile(sorted: readonly Tile[], tile: Tile): Tile[] {
  const tiles = [...sorted, tile];
  let at = sorted.length;
  for (; at > 0 && tiles[at - 1] > tile; at--) tiles[at] = tiles[at - 1];
  tiles[at] = tile;
  return tiles;
}
