import { memoized } from './memo';
import { composed } from './text';
import { BLANK, blankAs, isPlayedBlank, letterOf, type Tile } from './tiles';

export const BLANK_SYMBOL = '?';

/** Splits text into one symbol for each tile: `[CH]ICO` gives CH, I, C, O. */
export function splitSymbols(text: string): string[] {
  return Array.from(composed(text).matchAll(/\[([^[\]]+)\]|./gsu), (match) => match.at(1) ?? match[0]);
}

/** Turns tiles into text and back. Lower case is a blank played as that letter. */
export class Alphabet {
  private static readonly known = new Map<string, Alphabet>();
  private readonly tiles = new Map<string, Tile>([[BLANK_SYMBOL, BLANK]]);

  /** Each game has its own copy of the letters, and they all share one alphabet. */
  private static readonly forLetters = memoized((letters: readonly string[]): Alphabet => {
    const key = letters.join(' ');
    const alphabet = Alphabet.known.get(key) ?? new Alphabet(letters);
    Alphabet.known.set(key, alphabet);
    return alphabet;
  });

  static of({ letters }: { readonly letters: readonly string[] }): Alphabet {
    return Alphabet.forLetters(letters);
  }

  private constructor(private readonly letters: readonly string[]) {
    letters.forEach((symbol, letter) => {
      this.tiles.set(symbol.toLowerCase(), blankAs(letter));
      this.tiles.set(symbol, letter);
    });
  }

  /** Reads a symbol as written: `A`, `a` for a blank played as A, or `?`. */
  tile(symbol: string): Tile | undefined {
    return this.tiles.get(symbol);
  }

  /** Reads a symbol in a rack or bag, where case means nothing. */
  rackTile(symbol: string): Tile | undefined {
    const tile = this.tile(symbol);
    return tile === undefined || tile === BLANK ? tile : letterOf(tile);
  }

  /** The letters of a word in either case, or undefined if it has anything else. */
  word(text: string): Tile[] | undefined {
    const letters: Tile[] = [];
    for (const symbol of splitSymbols(text)) {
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
}
