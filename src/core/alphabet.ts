import { memoized } from '../util/memo';
import { toNfc, hasCapital } from '../util/text';
import { BLANK, blankAs, isPlayedBlank, letterOf, type Spelling, type Tile } from './tiles';

export const BLANK_SYMBOL = '?';

/** Matches a bracketed tile, one of these tiles of several letters, or any one character. */
function symbolPattern(compounds: readonly string[]): RegExp {
  const longestFirst = compounds.toSorted((a, b) => b.length - a.length);
  return new RegExp([String.raw`\[([^[\]]+)\]`, ...longestFirst, '.'].join('|'), 'gsu');
}

/** Turns tiles into text and back. Lower case is a blank played as that letter. */
export class Alphabet {
  private static readonly known = new Map<string, Alphabet>();
  private readonly tiles = new Map<string, Tile>([[BLANK_SYMBOL, BLANK]]);
  private readonly folds = new Map<string, string>();
  private readonly compoundStarts: Set<string>;
  private readonly tilePattern: RegExp;
  private readonly wordPattern: RegExp;

  /** Each game has its own copy of the letters, and they all share one alphabet. */
  static readonly of = memoized(({ letters, folds = {} }: Spelling): Alphabet => {
    const key = JSON.stringify([letters, folds]);
    const alphabet = Alphabet.known.get(key) ?? new Alphabet(letters, folds);
    Alphabet.known.set(key, alphabet);
    return alphabet;
  });

  private constructor(
    private readonly letters: readonly string[],
    folds: Readonly<Record<string, string>>,
  ) {
    letters.forEach((symbol, letter) => {
      this.tiles.set(symbol.toLowerCase(), blankAs(letter));
      this.tiles.set(symbol, letter);
    });
    for (const [played, characters] of Object.entries(folds)) {
      for (const character of characters)
        this.folds.set(character.toLowerCase(), played.toLowerCase()).set(character, played);
    }
    const compounds = [...this.tiles.keys()].filter((symbol) => symbol.length > 1);
    this.compoundStarts = new Set(compounds.map((symbol) => symbol.slice(0, 2)));
    this.wordPattern = symbolPattern(compounds);
    this.tilePattern = symbolPattern(
      compounds.filter((symbol) => Array.from(symbol).some((part) => !this.tiles.has(part))),
    );
  }

  /**
   * Splits text into one symbol for each tile: `[CH]ICO` gives CH, I, C, O. Without brackets, letters are one tile where
   * they could not be several, as QU is in Catalan. In a word of the language, they are one tile wherever they can be.
   */
  split(text: string, as: 'tiles' | 'word' = 'tiles'): string[] {
    const matches = this.folded(text).matchAll(as === 'word' ? this.wordPattern : this.tilePattern);
    return Array.from(matches, (match) => match.at(1) ?? match[0]);
  }

  /** The symbol of one tile that is given by itself, and so needs no brackets. */
  lone(text: string): string {
    return this.split(text).join('');
  }

  /** Reads a symbol as written: `A`, `a` for a blank played as A, or `?`. `Ch` is the tile CH. */
  tile(symbol: string): Tile | undefined {
    return this.tiles.get(symbol) ?? (symbol.length > 1 ? this.tiles.get(symbol.toUpperCase()) : undefined);
  }

  /** Reads a symbol in a rack or bag, where case means nothing. */
  rackTile(symbol: string): Tile | undefined {
    const tile = this.tile(symbol);
    return tile === undefined || tile === BLANK ? tile : letterOf(tile);
  }

  /** The letters of a word in either case, or undefined if it has anything else. */
  word(text: string): Tile[] | undefined {
    const letters: Tile[] = [];
    // Greek has a second lower-case sigma for the end of a word.
    for (const symbol of this.split(text.toLowerCase().replaceAll('ς', 'σ'), 'word')) {
      const tile = this.rackTile(symbol);
      if (tile === undefined || tile === BLANK) return undefined;
      letters.push(tile);
    }
    return letters;
  }

  symbol(tile: Tile): string {
    if (tile === BLANK) return BLANK_SYMBOL;
    const symbol = this.letters[letterOf(tile)];
    return isPlayedBlank(tile) ? symbol.toLowerCase() : symbol;
  }

  symbols(tiles: readonly Tile[]): string[] {
    return tiles.map((tile) => this.symbol(tile));
  }

  /** Tiles as one string, with a tile of several letters in brackets. */
  spell(tiles: readonly Tile[]): string {
    let text = '';
    for (const tile of tiles) {
      const symbol = this.symbol(tile);
      text += symbol.length > 1 ? `[${symbol}]` : symbol;
    }
    return text;
  }

  /** As `spell`, so that `word` reads it back: a C that an H follows is bracketed, where CH is a tile. */
  spellWord(tiles: readonly Tile[]): string {
    if (this.compoundStarts.size === 0) return this.spell(tiles);
    const symbols = this.symbols(tiles);
    const needsBrackets = (symbol: string, place: number): boolean =>
      symbol.length > 1 || this.compoundStarts.has(symbol + (symbols.at(place + 1) ?? ''));
    return symbols.map((symbol, place) => (needsBrackets(symbol, place) ? `[${symbol}]` : symbol)).join('');
  }

  private folded(text: string): string {
    if (this.folds.size === 0) return toNfc(text);
    // ß is written in a word of capitals too, where it must not be taken for two blanks.
    const cased = text.includes('ß') && hasCapital(text) ? text.replaceAll('ß', 'ẞ') : text;
    return toNfc(cased).replace(/\P{ASCII}/gu, (character) => this.folds.get(character) ?? character);
  }
}
