import { toNfc } from '../util/text';
import { BUILT_IN_LEXICONS, builtInGraphPath, readCompiled } from './compiled-lists';
import { readGraphFile } from './graph-file';
import { withBuiltInLeaves } from './leave-file';
import type { Lexicon, LexiconRef } from './lexicon';

/** Plain data, so that a worker can have the same lexicons, and share their graphs. */
export interface LexiconStock {
  /** The operator's, by their ids in lower case. */
  readonly added: ReadonlyMap<string, Lexicon>;
  /** Those that have been read so far. */
  readonly builtIn: Map<string, Lexicon>;
  /** Where earlier revisions may still be. */
  readonly cacheFolders: readonly string[];
}

/** Finds lexicons by their ids, in either case. */
export class LexiconShelf {
  private readonly earlier = new Map<string, Lexicon>();

  constructor(private readonly stock: LexiconStock) {}

  get all(): Lexicon[] {
    const ids = new Set([...BUILT_IN_LEXICONS, ...this.stock.added.keys()]);
    return [...ids].flatMap((id) => this.find(id) ?? []).sort((a, b) => a.id.localeCompare(b.id, 'en'));
  }

  /** Gives that revision if its graph is still at hand, and otherwise the current one. */
  find(id: string, revision?: string): Lexicon | undefined {
    const key = toNfc(id).toLowerCase();
    const current = this.stock.added.get(key) ?? this.findBuiltIn(key);
    if (revision === undefined || revision === current?.revision) return current;
    return this.findEarlier({ id, revision }) ?? current;
  }

  /** It is read when it is first asked for, so a language that nobody plays costs nothing. */
  private findBuiltIn(id: string): Lexicon | undefined {
    const { builtIn } = this.stock;
    const isUnread = BUILT_IN_LEXICONS.some((each) => each === id) && !builtIn.has(id);
    const lexicon = isUnread ? readGraphFile(builtInGraphPath(id)) : undefined;
    if (lexicon) builtIn.set(id, withBuiltInLeaves(lexicon));
    return builtIn.get(id);
  }

  private findEarlier(ref: LexiconRef): Lexicon | undefined {
    const builtIn = this.findBuiltIn(ref.id);
    if (builtIn?.revision === ref.revision) return builtIn;
    const key = `${ref.revision} ${ref.id}`;
    const compiled = this.earlier.has(key) ? undefined : readCompiled(this.stock.cacheFolders, ref);
    if (compiled) this.earlier.set(key, withBuiltInLeaves(compiled));
    return this.earlier.get(key);
  }
}
