/** What a worker thread keeps from one job to the next. */
import { LRUCache } from 'lru-cache';
import { sameLetters, type TileSet } from '../../core/tiles';
import { MoveGenerator } from '../../engine/movegen/move-generator';
import type { Lexicon } from '../../lexicon/lexicon';
import { remapLetters } from '../../lexicon/respell';

const LEXICONS_KEPT = 4;

const lexicons = new LRUCache<string, Lexicon>({ max: LEXICONS_KEPT });

export const generator = new MoveGenerator();

/**
 * The lexicon as the engine needs it, in the game's own tiles. Each job brings a new view of its shared graph, and going
 * back to the first one finds all that was built from it.
 */
export function cachedLexicon(lexicon: Lexicon, tileSet?: TileSet): Lexicon {
  const otherTiles = tileSet && !sameLetters(lexicon, tileSet) ? tileSet : undefined;
  const key = JSON.stringify([lexicon.revision, lexicon.letters, otherTiles?.id, otherTiles?.letters]);
  const known = lexicons.get(key) ?? (otherTiles ? remapLetters(lexicon, otherTiles) : lexicon);
  lexicons.set(key, known);
  return otherTiles ? { ...known, id: lexicon.id } : { ...lexicon, graph: known.graph };
}

export function withCachedLexicon<Job extends { lexicon: Lexicon; setup: { tileSet: TileSet } }>(job: Job): Job {
  return { ...job, lexicon: cachedLexicon(job.lexicon, job.setup.tileSet) };
}
