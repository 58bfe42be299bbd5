import { LRUCache } from 'lru-cache';
import { endgameOf, requireInPlay, scenarioFromCgp } from '../../analysis/cgp-scenario';
import type {
  AnalysisNotes,
  EndgameAnalysis,
  MoveAnalysis,
  MoveQuery,
  SimulationAnalysis,
  SimulationQuery,
} from '../../analysis/positions';
import type { Review } from '../../analysis/review';
import { analysisNotesFor, REVIEW_MS, reviewInputOf } from '../../analysis/review-input';
import type { AnagramList } from '../../analysis/words';
import { scenarioOf } from '../../bots/bot';
import type { Catalog } from '../../catalog/catalog';
import { Alphabet } from '../../core/alphabet';
import { secureRandom } from '../../core/random';
import type { Scenario } from '../../engine/scenario';
import { parseCgp } from '../../formats/cgp/parse';
import { parseTiles } from '../../formats/notation';
import { backHooks, frontHooks, isWord, type Lexicon } from '../../lexicon/lexicon';
import { MAX_WORD_LENGTH } from '../../lexicon/word-list';
import { requireActive } from '../../rules/moves/actions';
import { viewGame, visibilityForSeat } from '../../rules/state/view';
import type { JsonText } from '../../util/json';
import { invalidField, Refusal, requireInteger } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { JobOptions, Workers } from '../../workers/pool/pool';
import { requireEveryRack, watchedSeat } from '../access/policy';
import type { Game } from '../games/game';
import { MAX_MOVE_OFFSET, MAX_RESULTS } from '../limits';
import type { Caller, Player } from '../players/player-service';

export interface WordInfo {
  readonly word: string;
  readonly valid: boolean;
  readonly frontHooks: string[];
  readonly backHooks: string[];
}

export interface PositionQuery {
  readonly position: string;
  readonly lexicon?: string;
}

interface TimedQuery extends PositionQuery {
  readonly timeMs?: number;
}

const DEFAULT_MOVE_COUNT = 20;
const DEFAULT_ENDGAME_MS = 10_000;
const DEFAULT_SIMULATION_MS = 2000;
const DEFAULT_CANDIDATES = 15;
const MAX_CANDIDATES = 100;
const DEFAULT_PLIES = 2;
const MAX_PLIES = 30;
const MAX_SAMPLES = 100_000;
const WORD_LISTS_KEPT = 4;

function checkedQuery({ sort = 'score', limit = DEFAULT_MOVE_COUNT, offset = 0 }: Partial<MoveQuery>): MoveQuery {
  requireInteger('limit', limit, 1, MAX_RESULTS);
  requireInteger('offset', offset, 0, MAX_MOVE_OFFSET);
  return { sort, limit, offset };
}

function checkedSimulation(query: Partial<SimulationQuery>): SimulationQuery {
  const { candidates = DEFAULT_CANDIDATES, plies = DEFAULT_PLIES, samples = MAX_SAMPLES } = query;
  const { seed = secureRandom(2 ** 32) } = query;
  requireInteger('candidates', candidates, 1, MAX_CANDIDATES);
  requireInteger('plies', plies, 1, MAX_PLIES);
  requireInteger('samples', samples, 1, MAX_SAMPLES);
  requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  return { candidates, plies, samples, seed };
}

/** Answers questions about words and positions. Whatever may take long runs in a worker. */
export class AnalysisService {
  private readonly wordLists = new LRUCache<string, Promise<Uint8Array>>({ max: WORD_LISTS_KEPT });

  constructor(
    private readonly catalog: Catalog,
    private readonly workers: Workers,
    private readonly maxSearchMs: number,
  ) {}

  /** Text with a character outside the tile set is simply not a word. */
  checkWord(lexiconId: string, text: string): WordInfo {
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

  anagrams(
    lexiconId: string,
    letters: string,
    partial: boolean,
    limit: number,
    signal?: AbortSignal,
  ): Promise<AnagramList> {
    const lexicon = this.lexicon(lexiconId);
    const tiles = parseTiles('letters', this.catalog.tileSetOf(lexicon), letters);
    if (tiles.length === 0 || tiles.length > MAX_WORD_LENGTH) {
      throw invalidField('letters', `must be from 1 to ${MAX_WORD_LENGTH} tiles`);
    }
    requireInteger('limit', limit, 1, MAX_RESULTS);
    return this.workers.run('analysis', 'findAnagrams', { lexicon, tiles, partial, limit }, { signal });
  }

  /** Every caller gets the same bytes, so many downloads cost no more than one. */
  async wordList(lexiconId: string, wantedRevision?: string): Promise<{ revision: string; bytes: Uint8Array }> {
    const lexicon = this.lexicon(lexiconId, wantedRevision);
    const { revision } = lexicon;
    const writing = this.wordLists.get(revision) ?? this.workers.run('analysis', 'listWords', lexicon);
    this.wordLists.set(revision, writing);
    writing.catch(() => this.wordLists.delete(revision));
    return { revision, bytes: await writing };
  }

  moves(question: PositionQuery & Partial<MoveQuery>, signal?: AbortSignal): Promise<JsonText<MoveAnalysis>> {
    return this.workers.run('analysis', 'rankMoves', { ...this.read(question), ...checkedQuery(question) }, { signal });
  }

  hints(game: Game, player: Player, query: Partial<MoveQuery>, signal?: AbortSignal): Promise<JsonText<MoveAnalysis>> {
    const seat = watchedSeat(game, player);
    if (game.table) throw new Refusal('forbidden', 'There are no hints at a table.');
    requireActive(game.state);
    const lexicon = this.catalog.pinnedLexicon(game.lexicon);
    const scenario = scenarioOf({ lexicon, view: viewGame(game.state, visibilityForSeat(seat)), seat });
    const notes = analysisNotesFor(this.catalog, game);
    return this.workers.run('analysis', 'rankMoves', { scenario, notes, ...checkedQuery(query) }, { signal });
  }

  review(game: Game, caller: Caller, signal?: AbortSignal): Promise<JsonText<Review>> {
    requireEveryRack(game, caller, 'A review');
    const maxMs = Math.min(REVIEW_MS, this.maxSearchMs);
    // It is due late enough that a wait behind one long search leaves it time.
    const terms = { signal, time: { maxMs, dueInMs: maxMs + this.maxSearchMs } };
    return this.workers.run('analysis', 'reviewGame', reviewInputOf(this.catalog, game), terms);
  }

  async endgame(question: TimedQuery, signal?: AbortSignal): Promise<EndgameAnalysis & AnalysisNotes> {
    const terms = this.termsOf(question, DEFAULT_ENDGAME_MS, signal);
    const { scenario, notes } = this.read(question);
    const analysis = await this.workers.run('analysis', 'solvePosition', { endgame: endgameOf(scenario) }, terms);
    return { ...analysis, ...notes };
  }

  async simulation(
    question: TimedQuery & Partial<SimulationQuery>,
    signal?: AbortSignal,
  ): Promise<SimulationAnalysis & AnalysisNotes> {
    const terms = this.termsOf(question, DEFAULT_SIMULATION_MS, signal);
    const query = checkedSimulation(question);
    const { scenario, notes } = this.read(question);
    requireInPlay(scenario);
    return { ...(await this.workers.run('analysis', 'simulateMoves', { scenario, ...query }, terms)), ...notes };
  }

  private termsOf(question: TimedQuery, defaultMs: number, signal: AbortSignal | undefined): JobOptions {
    const { timeMs = Math.min(defaultMs, this.maxSearchMs) } = question;
    requireInteger('timeMs', timeMs, 1, this.maxSearchMs);
    return { signal, time: { maxMs: timeMs, dueInMs: timeMs } };
  }

  private read({ position, lexicon }: PositionQuery): { scenario: Scenario; notes: AnalysisNotes } {
    const parsed = parseCgp(position, { catalog: this.catalog, lexicon: this.catalog.requestedLexicon(lexicon) });
    return { scenario: scenarioFromCgp(parsed), notes: { lexicon: parsed.lexicon.id, warnings: parsed.warnings } };
  }

  private lexicon(id: string, revision?: string): Lexicon {
    const lexicon = this.catalog.findLexicon(id, revision);
    if (!lexicon) throw new Refusal('not-found', `There is no word list ${quoted(id)}. /v1/lexicons lists them.`);
    return lexicon;
  }
}
