import { LRUCache } from 'lru-cache';
import { checkWord, type AnagramList, type WordInfo } from '../../analysis/words';
import type { Catalog } from '../../catalog/catalog';
import { Alphabet } from '../../core/alphabet';
import { parseTiles } from '../../formats/notation';
import { definitionsOf } from '../../lexicon/definitions/definitions';
import type { Sense } from '../../lexicon/definitions/entry';
import { isWord, type Lexicon } from '../../lexicon/lexicon';
import type { WordMatches } from '../../lexicon/search/search';
import { isSlur } from '../../lexicon/slurs';
import { MAX_WORD_LENGTH } from '../../lexicon/word-list';
import { parseOptions } from '../../util/options';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { Workers } from '../../workers/pool/pool';
import { decodeCursor, pageAt, pageRequest, type Page, type PageRequest } from '../paging';
import { jobOptionsFor, type Requester } from '../requester';
import { parseJudgedWords } from './judged-words';
import { ANAGRAM_OPTIONS } from './options';
import { parseWordSearch, type WordSearch } from './word-search';

export interface FoundWord {
  readonly word: string;
  readonly probability: number;
  readonly offensive?: true;
}

const WORD_LISTS_KEPT = 4;

/** Answers questions about words. Whatever may take long runs in a worker. */
export class WordService {
  private readonly wordLists = new LRUCache<string, Uint8Array>({ max: WORD_LISTS_KEPT });

  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
  ) {}

  /** Only a word of the list has definitions, so that none makes a phony look real. */
  async checkWord(lexiconId: string, text: string): Promise<WordInfo & { definitions: Sense[] }> {
    const lexicon = this.lexicon(lexiconId);
    const info = checkWord(lexicon, text);
    const tiles = info.valid ? Alphabet.of(lexicon).word(text.trim()) : undefined;
    return { ...info, definitions: tiles ? await definitionsOf(lexicon, tiles) : [] };
  }

  /** Whether every word is in the list. Text with a character outside the tile set is simply not a word. */
  isAcceptable(lexiconId: string, entries: readonly string[]): boolean {
    const lexicon = this.lexicon(lexiconId);
    const words = parseJudgedWords(entries).map((word) => Alphabet.of(lexicon).word(word));
    return words.every((tiles) => tiles !== undefined && isWord(lexicon, tiles));
  }

  anagrams(
    lexiconId: string,
    { letters, partial, ...query }: { letters: string; partial: boolean; limit?: number },
    requester?: Requester,
  ): Promise<AnagramList> {
    const lexicon = this.lexicon(lexiconId);
    const tiles = parseTiles('letters', this.catalog.tileSetOf(lexicon), letters);
    if (tiles.length === 0 || tiles.length > MAX_WORD_LENGTH) {
      throw invalidField('letters', `must be from 1 to ${MAX_WORD_LENGTH} tiles`);
    }
    const { limit } = parseOptions(ANAGRAM_OPTIONS, query);
    return this.workers.run('analysis', 'findAnagrams', { lexicon, tiles, partial, limit }, jobOptionsFor(requester));
  }

  /** Every caller gets the same bytes, so many downloads cost no more than one. */
  async wordList(
    lexiconId: string,
    wantedRevision?: string,
    requester?: Requester,
  ): Promise<{ revision: string; bytes: Uint8Array }> {
    const lexicon = this.lexicon(lexiconId, wantedRevision);
    const { revision } = lexicon;
    const jobOptions = { ...jobOptionsFor(requester), key: `words ${revision}` };
    const bytes =
      this.wordLists.get(revision) ?? (await this.workers.run('analysis', 'listWords', lexicon, jobOptions));
    this.wordLists.set(revision, bytes);
    return { revision, bytes };
  }

  /** The matches of a search as tiles, from `offset` on. The caller bounds `limit`. */
  find(
    lexicon: Lexicon,
    search: WordSearch,
    { offset = 0, limit }: { offset?: number; limit: number },
    requester?: Requester,
  ): Promise<WordMatches> {
    const tileSet = this.catalog.tileSetOf(lexicon);
    const query = { ...parseWordSearch(tileSet, search), lexicon, bag: tileSet.tiles, offset, limit };
    return this.workers.run('analysis', 'searchWords', query, jobOptionsFor(requester));
  }

  async search(
    lexiconId: string,
    query: WordSearch & Partial<PageRequest>,
    requester?: Requester,
  ): Promise<Page<FoundWord> & { total: number }> {
    const lexicon = this.lexicon(lexiconId);
    const { limit, cursor } = pageRequest(query);
    const offset = decodeCursor(cursor) ?? 0;
    const { total, matches } = await this.find(lexicon, query, { offset, limit }, requester);
    const items = matches.map(({ tiles, probability }) => {
      const word = Alphabet.of(lexicon).spell(tiles);
      return { word, probability, offensive: isSlur(lexicon, word) || undefined };
    });
    return { ...pageAt(items, offset, total), total };
  }

  private lexicon(id: string, revision?: string): Lexicon {
    const lexicon = this.catalog.findLexicon(id, revision);
    if (!lexicon) throw new Refusal('not-found', `There is no word list ${quoted(id)}. /v1/lexicons lists them.`);
    return lexicon;
  }
}
