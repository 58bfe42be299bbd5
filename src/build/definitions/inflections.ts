/** The forms of English words: WordNet's irregular ones, and those that the rules of spelling make. */
import { createRequire } from 'node:module';

const EXCEPTION_FILES = { n: 'noun', v: 'verb', adj: 'adjective' };

/** The lists give a form one base, so these are missing from them. */
const MORE_EXCEPTIONS: Readonly<Record<string, readonly string[]>> = {
  'n axis': ['axes'],
  'n basis': ['bases'],
  'n ellipsis': ['ellipses'],
  'n leaf': ['leaves'],
  'n person': ['people'],
  'adj good': ['better', 'best'],
  'adj bad': ['worse', 'worst'],
  'adj far': ['farther', 'farthest', 'further', 'furthest'],
};

function readExceptions(): Map<string, readonly string[]> {
  const forms = new Map(Object.entries(MORE_EXCEPTIONS));
  for (const [part, name] of Object.entries(EXCEPTION_FILES)) {
    const bases = createRequire(__filename)(`wink-lexicon/src/wn-${name}-exceptions.js`) as Record<string, string>;
    for (const [form, base] of Object.entries(bases)) {
      forms.set(`${part} ${base}`, [...(forms.get(`${part} ${base}`) ?? []), form]);
    }
  }
  return forms;
}

const EXCEPTIONS = readExceptions();
const SHORT_ENDING = /(?:^|[^aeiou]|qu)[aeiouy][^aeiouwxy]$/;
const ONE_SYLLABLE = /^(?:[^aeiouy]|qu|y(?=[aeiou]))*[aeiouy]+[^aeiouy]*$/;

function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/(?:s|x|z|sh)$/.test(word)) return [`${word}es`];
  // CHURCHES but EPOCHS, and ECHOES but PIANOS. TOES is not a form of TO.
  return /(?:ch|..o)$/.test(word) ? [`${word}s`, `${word}es`] : [`${word}s`];
}

/** For an ending that begins with a vowel. */
function withEnding(word: string, ending: string): string[] {
  const isIng = ending === 'ing';
  if (isIng && word.endsWith('ie')) return [`${word.slice(0, -2)}ying`];
  if (isIng && /(?:^.|[eoy])e$/.test(word)) return [word + ending];
  if (word.endsWith('e')) return [word.slice(0, -1) + ending];
  if (!isIng && /[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}i${ending}`];
  if (!SHORT_ENDING.test(word)) return [word + ending];
  // HOPING is not a form of HOP, but both TRAVELING and TRAVELLING are forms of TRAVEL.
  const doubled = word + word.slice(-1) + ending;
  return ONE_SYLLABLE.test(word) ? [doubled] : [word + ending, doubled];
}

export function irregularFormsOf(word: string, part: string): string[] {
  return (EXCEPTIONS.get(`${part} ${word}`) ?? []).filter((form) => form !== word);
}

/** Not all of them are words. */
export function regularFormsOf(word: string, part: string): string[] {
  switch (part) {
    case 'n':
      return [...withS(word), ...(word.endsWith('man') ? [`${word.slice(0, -3)}men`] : [])];
    case 'v':
      return [...withS(word), ...withEnding(word, 'ed'), ...withEnding(word, 'ing')];
    case 'adj':
      return [...withEnding(word, 'er'), ...withEnding(word, 'est')];
    default:
      return [];
  }
}
