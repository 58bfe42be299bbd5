import { Alphabet } from '../../core/alphabet';
import { ordinarySetId, type Tile } from '../../core/tiles';
import { packagePath } from '../../util/package-path';
import type { Lexicon } from '../lexicon';
import { withDefinitionFile } from './definition-file';
import { parseEntry, partOfSpeechOf, REFERENCE, type Sense } from './entry';

export const ENGLISH_DEFINITIONS_PATH = packagePath('data', 'lexicons', 'english.definitions');

/** References may go round in a circle, or branch without end. */
const MAX_DEPTH = 3;
const MAX_LOOK_UPS = 16;

type SenseFinder = (key: string) => Promise<Sense[]>;

/** Follows the references in one word's entry. */
class EntryReader {
  private lookUps = 0;

  constructor(
    private readonly alphabet: Alphabet,
    private readonly find: SenseFinder,
  ) {}

  /** `trail` holds the words that led here. */
  async sensesOf(key: string, partOfSpeech?: string, trail: readonly string[] = []): Promise<Sense[]> {
    if (trail.length > MAX_DEPTH || this.lookUps++ >= MAX_LOOK_UPS) return [];
    const all = await this.find(key);
    const fitting = all.filter((sense) => !partOfSpeech || (sense.partOfSpeech ?? partOfSpeech) === partOfSpeech);
    // A form of GROUND means what GROUND does, and not what GRIND does.
    const own = trail.length > 0 ? fitting.filter(({ base }) => base === undefined) : [];
    const senses: Sense[] = [];
    for (const sense of own.length > 0 ? own : fitting) senses.push(...(await this.resolve(sense, [...trail, key])));
    return senses;
  }

  private async resolve({ text, partOfSpeech, base: written }: Sense, trail: readonly string[]): Promise<Sense[]> {
    const base = written === undefined ? undefined : this.keyOf(written);
    if (text !== '' || base === undefined) return [{ text: await this.expand(text, trail), partOfSpeech, base }];
    const senses = await this.follow(base, partOfSpeech, trail);
    const texts = senses.length > 0 ? senses.map((sense) => sense.text) : [`a form of ${base}`];
    return texts.map((each) => ({ text: each, partOfSpeech, base }));
  }

  /** `an {abbot=n}` becomes `an ABBOT (the superior of a monastery)`. */
  private async expand(text: string, trail: readonly string[]): Promise<string> {
    let [expanded, end] = ['', 0];
    for (const { 0: mark, 1: word, 2: part, index } of text.matchAll(REFERENCE)) {
      const meaning = (await this.follow(this.keyOf(word), partOfSpeechOf(part), trail)).at(0);
      expanded += text.slice(end, index) + word.toUpperCase() + (meaning ? ` (${meaning.text})` : '');
      end = index + mark.length;
    }
    return expanded + text.slice(end);
  }

  private async follow(key: string, partOfSpeech: string | undefined, trail: readonly string[]): Promise<Sense[]> {
    // One sense of a word may refer to another of the same word, once.
    return trail.slice(0, -1).includes(key) ? [] : this.sensesOf(key, partOfSpeech, trail);
  }

  private keyOf(word: string): string {
    const tiles = this.alphabet.word(word);
    return tiles ? this.alphabet.spell(tiles) : word.toUpperCase();
  }
}

/** Each word has the senses of the first of these files that gives it any. */
function withSenses<Result>(paths: readonly string[], use: (find: SenseFinder) => Promise<Result>): Promise<Result> {
  if (paths.length === 0) return use(() => Promise.resolve([]));
  return withDefinitionFile(paths[0], (findEntry) =>
    withSenses(paths.slice(1), (findElsewhere) =>
      use(async (key) => {
        const senses = parseEntry((await findEntry(key)) ?? '');
        return senses.length > 0 ? senses : findElsewhere(key);
      }),
    ),
  );
}

/** In a list with the English tiles, the built-in definitions stand in for any that it lacks, such as that of a word's base. */
export function definitionsOf(lexicon: Lexicon, word: readonly Tile[]): Promise<Sense[]> {
  const alphabet = Alphabet.of(lexicon);
  const builtIn = ordinarySetId(lexicon.tileSet) === 'english' ? ENGLISH_DEFINITIONS_PATH : undefined;
  const paths = [lexicon.definitionsPath, builtIn].filter((path) => path !== undefined);
  return withSenses(paths, (find) => new EntryReader(alphabet, find).sensesOf(alphabet.spell(word)));
}
