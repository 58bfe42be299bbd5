/**
 * What a list has after a word, in Zyzzyva's notation. Senses are parted by ` / `, and each may end with its part of speech
 * and its endings, as in `[v -ED, -S]`. `<aah=v>` marks a form of another word, and `{abaca=n}` refers to another.
 */
export interface Sense {
  readonly text: string;
  readonly partOfSpeech?: string;
  /** The word that this is an inflection of, as the entry writes it. */
  readonly base?: string;
}

export const SENSE_SEPARATOR = ' / ';
/** Captures the word and its part of speech. */
export const REFERENCE = /[{<]([^\s={}<>]+)=(\p{L}*)[}>]/gu;
const INFLECTION = /^<([^\s={}<>]+)=(\p{L}*)>$/u;
const GRAMMAR = /\[(\p{Ll}+)\.?(?: [^[\]]*)?\]$/u;
/** The North American lists may end a sense with words that derive from it, as in `[v -S] : ABASEDLY [adv]`. */
const RUN_ONS = /(?<=\]) : \p{Lu}.*$/u;
/** The Collins lists write an inflection as `AAH, to exclaim [v]`, with no endings of its own. */
const NAMED_BASE = /^(\p{Lu}{2,}), (.+)$/u;

const PARTS_OF_SPEECH = new Map([
  ['n', 'noun'],
  ['v', 'verb'],
  ['adj', 'adjective'],
  ['adv', 'adverb'],
  ['conj', 'conjunction'],
  ['interj', 'interjection'],
  ['prep', 'preposition'],
  ['pron', 'pronoun'],
]);

/** A mark that is not one of the usual ones stays as it is. */
export function partOfSpeechOf(mark: string | undefined): string | undefined {
  return mark ? (PARTS_OF_SPEECH.get(mark) ?? mark) : undefined;
}

function parseSense(written: string): Sense {
  const grammar = GRAMMAR.exec(written);
  const text = written.slice(0, grammar?.index).trim();
  const partOfSpeech = partOfSpeechOf(grammar?.[1]);
  const inflection = INFLECTION.exec(text);
  if (inflection) return { text: '', partOfSpeech: partOfSpeechOf(inflection[2]) ?? partOfSpeech, base: inflection[1] };
  const named = grammar?.[0].includes(' ') === false ? NAMED_BASE.exec(text) : null;
  return named ? { text: named[2], partOfSpeech, base: named[1] } : { text, partOfSpeech };
}

/** An inflection that only names its base has no text. */
export function parseEntry(entry: string): Sense[] {
  return entry
    .split(SENSE_SEPARATOR)
    .map((written) => parseSense(written.trim().replace(RUN_ONS, '')))
    .filter(({ text, base }) => text !== '' || base !== undefined);
}
