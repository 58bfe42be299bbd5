import type { Move, NamedMove, PlacedTile } from '../../client/api';
import { moveNotation } from '../analysis-link';

/** Reads what `moveNotation` writes. The server says what is wrong with anything else. */
export function parseMove(notation: string): NamedMove {
  const text = notation.trim();
  if (text.startsWith('-')) return text === '-' ? {} : { tiles: text.slice(1) };
  const [at, ...word] = text.split(/\s+/);
  return { at, word: word.join('') };
}

export function nameMove({ at, word, exchanged }: Move): NamedMove {
  return { at, word, tiles: exchanged };
}

export function notationOf(move: Move): string {
  return moveNotation(nameMove(move));
}

/** The same for the same move. Its notation is not, since one tile may be named by either of its words. */
export function moveKey({ tiles = [], exchanged = [] }: { tiles?: PlacedTile[]; exchanged?: string[] }): string {
  const placed = tiles.map(({ row, col, letter, blank }) => [row, col, letter, blank].join());
  return [...placed, ...exchanged].sort().join(' ');
}
