/** What every file format reads into and writes from. */
import { Alphabet } from '../core/alphabet';
import { wordsOnBoard, type Run } from '../core/board';
import { quoted } from '../core/text';
import type { Distribution } from '../core/tiles';
import { isWord, type Lexicon, type LexiconRef } from '../lexicon/lexicon';
import type { Preset } from '../rules/options';
import { unknownWords } from '../rules/play';
import type { Outcome } from '../rules/replay';
import { standingPlays } from '../rules/state';

export interface RecordedSeat {
  readonly kind: 'human' | 'computer';
  readonly name?: string;
  readonly level?: string;
}

export type GameMode = 'human-vs-computer' | 'human' | 'computer';

export const SEATS_BY_MODE: Readonly<Record<GameMode, readonly RecordedSeat[]>> = {
  'human-vs-computer': [{ kind: 'human' }, { kind: 'computer' }],
  human: [{ kind: 'human' }],
  computer: [{ kind: 'computer' }],
};

export interface GameRecord extends Outcome {
  readonly lexicon: LexiconRef;
  readonly seats: readonly RecordedSeat[];
  readonly seed?: number;
  readonly autoplay?: boolean;
  readonly comments: readonly string[];
}

export interface Warning {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly turn?: number;
}

/** The word lists, tile sets and layouts that a file may name. */
export interface Library {
  readonly defaultLexicon: Lexicon;
  findLexicon(id: string, revision?: string): Lexicon | undefined;
  findTileSet(id: string): Distribution | undefined;
  findLayout(id: string): string[][] | undefined;
  tileSetOf(lexicon: Lexicon): Distribution;
}

export interface ReadOptions {
  readonly library: Library;
  /** Beats the lexicon that the file names. */
  readonly lexicon?: Lexicon;
  /** For a file that holds no rules. */
  readonly preset?: Preset;
}

export interface ReadResult {
  readonly record: GameRecord;
  readonly warnings: Warning[];
}

/** A file may name a word list that this server lacks. It then opens with the default, and a warning. */
export function chooseLexicon(
  { library, lexicon }: ReadOptions,
  named: { id: string; revision?: string } | undefined,
): { lexicon: Lexicon; warnings: Warning[] } {
  const chosen = lexicon ?? (named ? library.findLexicon(named.id, named.revision) : library.defaultLexicon);
  if (chosen) return { lexicon: chosen, warnings: [] };
  const message = `This server has no word list ${quoted(named?.id ?? '')}, so it uses ${library.defaultLexicon.id}.`;
  return { lexicon: library.defaultLexicon, warnings: [{ code: 'unknown-lexicon', message }] };
}

export function unknownWordWarnings(lexicon: Lexicon, words: readonly Run[], turn?: number): Warning[] {
  return unknownWords(Alphabet.of(lexicon), words, (tiles) => isWord(lexicon, tiles)).map((word) => ({
    code: 'unknown-word',
    message: `${word} is not in the word list ${lexicon.id}.`,
    turn,
  }));
}

/** One warning for each word that the lexicon lacks, on the opening board or in a later play that stands. */
export function checkWords(lexicon: Lexicon, { events, state }: Outcome): Warning[] {
  const { layout } = state.setup;
  const opening = events.flatMap((event) => (event.type === 'start' ? wordsOnBoard(layout, event.position.board) : []));
  const later = standingPlays(state).flatMap(({ event, number }) =>
    event.type === 'play' ? unknownWordWarnings(lexicon, event.words, number) : [],
  );
  return [...unknownWordWarnings(lexicon, opening), ...later];
}
