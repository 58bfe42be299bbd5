/** A step of the build: writes the English definitions into `data/lexicons/`, with WordNet's licence. */
import { readFileSync, writeFileSync } from 'node:fs';
import { loadCatalog } from '../catalog/load-catalog';
import { writeDefinitionFile } from '../lexicon/definitions/definition-file';
import { ENGLISH_DEFINITIONS_PATH } from '../lexicon/definitions/definitions';
import { SENSE_SEPARATOR } from '../lexicon/definitions/entry';
import { isSlur } from '../lexicon/slurs';
import { writeWordList } from '../lexicon/word-list';
import { packagePath } from '../util/package-path';
import { splitLines } from '../util/text';
import { irregularFormsOf, regularFormsOf } from './definitions/inflections';
import { readLemmas, readLicence, type Lemma } from './definitions/wordnet';

const SENSES_KEPT = 3;
/** WordNet has symbols and abbreviations for these, so only our own definitions count. */
const SHORTEST = 2;
/** Puts our own definitions before any of WordNet's. */
const OWN_ATTESTED = 1000;

const english = loadCatalog().defaultLexicon;
const listed = new Set(splitLines(writeWordList(english).toLowerCase()));
/** Each word's senses, with how common each is. The commonest come first, so RUNNING begins with RUN. */
const entries = new Map<string, Map<string, number>>();
/** The words that may have forms. */
const bases: Omit<Lemma, 'senses'>[] = [];

function add(word: string, sense: string, attested: number): void {
  const key = word.toUpperCase();
  entries.set(key, (entries.get(key) ?? new Map<string, number>()).set(sense, attested));
}

function dataLines(name: string): string[] {
  const lines = splitLines(readFileSync(packagePath('data', 'definitions', name), 'utf8'));
  return lines.filter((line) => !line.startsWith('#'));
}

/** Gives the words of the file. */
function addOwnDefinitions(name: string): string[] {
  return dataLines(name).map((line) => {
    const word = line.slice(0, line.indexOf(' ')).toLowerCase();
    for (const sense of line.slice(word.length + 1).split(SENSE_SEPARATOR)) {
      add(word, sense, OWN_ATTESTED);
      const part = /\[(\w+)\]$/.exec(sense)?.[1];
      if (part) bases.push({ word, part, attested: 0 });
    }
    return word;
  });
}

/** Children read these. An offensive sense is never spelled out, and a slur keeps only its senses that are not about people. */
function glossesOf({ word, part, senses }: Lemma): string[] {
  const isMarked = isSlur(english, word);
  const kept = senses.filter(
    ({ isOffensive, isPerson }) => !isOffensive && !(isMarked && (isPerson || part === 'adj')),
  );
  return kept.slice(0, SENSES_KEPT).map(({ gloss }) => gloss.replaceAll(SENSE_SEPARATOR, '/'));
}

function addWordNet(replaced: ReadonlySet<string>): void {
  const lemmas = readLemmas().filter(({ word }) => word.length > SHORTEST && !replaced.has(word));
  for (const lemma of lemmas) {
    const glosses = glossesOf(lemma);
    for (const gloss of glosses) add(lemma.word, `${gloss} [${lemma.part}]`, lemma.attested);
    if (glosses.length > 0) bases.push(lemma);
  }
  for (const lemma of lemmas.filter(({ word }) => !entries.has(word.toUpperCase()))) {
    add(
      lemma.word,
      `${isSlur(english, lemma.word) ? 'a slur' : 'a vulgar or insulting word'} [${lemma.part}]`,
      lemma.attested,
    );
    bases.push(lemma);
  }
}

function addInflections(): void {
  const lookAlikes = new Set(dataLines('not-inflections.txt'));
  for (const formsOf of [irregularFormsOf, regularFormsOf]) {
    for (const { word, part, attested } of bases) {
      // The forms of a word that the built-in list lacks are for installed lists.
      const forms = formsOf(word, part).filter((form) => listed.has(form) || (!listed.has(word) && part !== 'adj'));
      for (const form of forms) {
        if (form.length > SHORTEST && !lookAlikes.has(`${form} ${word}`)) add(form, `<${word}=${part}>`, attested);
      }
    }
  }
}

function entryOf(senses: ReadonlyMap<string, number>): string {
  const commonestFirst = [...senses].sort(([, a], [, b]) => b - a);
  return commonestFirst.map(([sense]) => sense).join(SENSE_SEPARATOR);
}

addOwnDefinitions('two-letter-words.txt');
addOwnDefinitions('additions.txt');
addWordNet(new Set(addOwnDefinitions('corrections.txt')));
addInflections();
const lines = new Map([...entries].map(([word, senses]) => [word, entryOf(senses)]));
writeDefinitionFile(ENGLISH_DEFINITIONS_PATH, lines);
writeFileSync(packagePath('data', 'lexicons', 'wordnet.license'), readLicence());
