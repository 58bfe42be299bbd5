import { Alphabet } from '../core/alphabet';
import type { JsonText } from '../core/json';
import { invalidField, Refusal, requireInteger } from '../core/refusal';
import { quoted } from '../core/text';
import { parseCgp } from '../formats/cgp';
import { parseTiles } from '../formats/notation';
import { backHooks, frontHooks, isWord, type Lexicon } from '../lexicon/lexicon';
import { MAX_WORD_LENGTH } from '../lexicon/word-list';
import { requireActive } from '../rules/actions';
import type { AnagramList, MoveAnalysis, Range } from '../workers/jobs';
import type { Workers } from '../workers/pool';
import { watchedSeat } from './access';
import type { Catalog } from './catalog';
import type { Game } from './game';
import { MAX_MOVE_OFFSET, MAX_RESULTS } from './limits';
import type { Player } from './players';
import { viewFor } from './queries';

export interface WordFacts {
  readonly word: string;
  readonly valid: boolean;
  readonly frontHooks: string[];
  readonly backHooks: string[];
}

const DEFAULT_MOVE_COUNT = 20;

function checkedRange({ limit = DEFAULT_MOVE_COUNT, offset = 0 }: Partial<Range>): Range {
  requireInteger('limit', limit, 1, MAX_RESULTS);
  requireInteger('offset', offset, 0, MAX_MOVE_OFFSET);
  return { limit, offset };
}

/** Answers questions about words and positions. Whatever may take long runs in a worker. */
export class Analyst {
  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
  ) {}

  /** Text with a character outside the tile set is simply not a word. */
  checkWord(lexiconId: string, text: string): WordFacts {
    const lexicon = this.lexicon(lexiconId);
    const alphabet = Alphabet.of(lexicon);
    const tiles = alphabet.word(text.trim());
    if (!tiles) return { word: text.toUpperCase(), valid: false, frontHooks: [], backHooks: [] };
    return {
      word: alphabet.spell(tiles),
      valid: isWord(lexicon, tiles),
      frontHooks: alphabet.symbols(frontHooks(lexicon, tiles)),
      backHooks: alphabet.symbols(backHooks(lexicon, tiles)),
    };
  }

  anagrams(lexiconId: string, letters: string, partial: boolean, limit: number): Promise<AnagramList> {
    const lexicon = this.lexicon(lexiconId);
    const tiles = parseTiles('letters', this.catalog.tileSetOf(lexicon), letters);
    if (tiles.length === 0 || tiles.length > MAX_WORD_LENGTH) {
      throw invalidField('letters', `must be from 1 to ${MAX_WORD_LENGTH} tiles`);
    }
    requireInteger('limit', limit, 1, MAX_RESULTS);
    return this.workers.run('analysis', 'findAnagrams', { lexicon, tiles, partial, limit });
  }

  wordList(lexiconId: string): Promise<string> {
    return this.workers.run('analysis', 'listWords', this.lexicon(lexiconId));
  }

  moves(cgp: string, lexiconId: string | undefined, range: Partial<Range>): Promise<JsonText<MoveAnalysis>> {
    const options = { library: this.catalog, lexicon: this.catalog.requestedLexicon(lexiconId) };
    const { lexicon, setup, position, warnings } = parseCgp(cgp, options);
    const search = {
      lexicon,
      setup,
      board: position.board,
      rack: position.racks[position.toMove],
      ...checkedRange(range),
    };
    return this.workers.run('analysis', 'rankMoves', { ...search, warnings });
  }

  hints(game: Game, player: Player, range: Partial<Range>): Promise<JsonText<MoveAnalysis>> {
    const seat = watchedSeat(game, player);
    if (game.table) throw new Refusal('forbidden', 'There are no hints at a table.');
    requireActive(game.state);
    const lexicon = this.catalog.pinnedLexicon(game.lexicon);
    const { setup, board, seats } = viewFor(game, player);
    const search = { lexicon, setup, board, rack: seats[seat].rack ?? [], ...checkedRange(range) };
    return this.workers.run('analysis', 'rankMoves', { ...search, warnings: [] });
  }

  private lexicon(id: string): Lexicon {
    const lexicon = this.catalog.findLexicon(id);
    if (!lexicon) throw new Refusal('not-found', `There is no word list ${quoted(id)}. /v1/lexicons lists them.`);
    return lexicon;
  }
}
