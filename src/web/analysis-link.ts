/** Writes the address of the analysis board, for the screens that lead to it. */
import type { NamedMove } from '../client/api';
import { spellTiles } from '../client/wording';
import { ANALYSIS } from './route';

interface AnalysisSubject {
  /** A CGP line. With a `game`, searches take any tiles that it gives an opponent as known. */
  readonly position: string;
  readonly lexicon?: string;
  /** The position is this game's, from before that turn. */
  readonly game?: string;
  readonly turn?: number;
  /** To try beside the engine's. */
  readonly move?: NamedMove;
}

/** `8H WORD` for a play, `-UW` for an exchange, and `-` for a pass, as in a GCG file. */
export function moveNotation({ at, word, tiles = '' }: NamedMove): string {
  if (word !== undefined) return `${at ?? ''} ${word}`;
  return `-${typeof tiles === 'string' ? tiles : spellTiles(tiles)}`;
}

export function analysisLinkOf(fields: readonly (readonly [name: string, value?: string | number])[]): string {
  const given = fields.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  // A CGP line is mostly slashes, which a fragment may hold as they are.
  return `${ANALYSIS}?${new URLSearchParams(given).toString().replaceAll('%2F', '/')}`;
}

export function analysisLink({ position, lexicon, game, turn, move }: AnalysisSubject): string {
  return analysisLinkOf(
    Object.entries({ position: position.trim(), lexicon, game, turn, move: move && moveNotation(move) }),
  );
}
