/** Which word list judges a file, and what there is to say of its words. */
import { Alphabet } from '../core/alphabet';
import type { Run } from '../core/board';
import { sameLetters, type TileSet } from '../core/tiles';
import { wordJudgeFor, type Lexicon, type LexiconRef } from '../lexicon/lexicon';
import { unknownWords } from '../rules/moves/play';
import type { Outcome } from '../rules/state/replay';
import { standingPlays } from '../rules/state/state';
import { variantOf } from '../rules/variants';
import { quoted } from '../util/text';
import type { ReadOptions, Warning } from './game-record';

type NamedLexicon = Pick<LexiconRef, 'id'> & Partial<LexiconRef>;

/** The lexicon that the caller or the file asks for, if this server has it. */
export function askedLexicon({ catalog, lexicon }: ReadOptions, named: NamedLexicon | undefined): Lexicon | undefined {
  return lexicon ?? (named && catalog.findLexicon(named.id, named.revision));
}

/** `lacking` is the word list that this one stands in for. */
export function lexiconWarnings(lexicon: Lexicon, tileSet: TileSet, lacking: string | undefined): Warning[] {
  const warnings: Warning[] = [];
  if (lacking !== undefined) {
    const message = `This server has no word list ${quoted(lacking)}, so it uses ${lexicon.id}.`;
    warnings.push({ code: 'unknown-lexicon', message });
  }
  if (!sameLetters(lexicon, tileSet)) {
    const message = `The word list ${lexicon.id} is not for the ${tileSet.id} tiles. Only the words that they spell count.`;
    warnings.push({ code: 'other-alphabet', message });
  }
  return warnings;
}

/** A file may name a word list that this server lacks. It then opens with the default for its tiles, and a warning. */
export function chooseLexicon(
  options: ReadOptions,
  named: NamedLexicon | undefined,
  tileSet: TileSet,
): { lexicon: Lexicon; warnings: Warning[] } {
  const { catalog } = options;
  const asked = askedLexicon(options, named);
  const lexicon = asked ?? catalog.lexiconFor(tileSet) ?? catalog.defaultLexicon;
  const warnings = lexiconWarnings(lexicon, tileSet, asked ? undefined : named?.id);
  return { lexicon, warnings };
}

export function unknownWordWarnings(
  lexicon: Lexicon,
  tileSet: TileSet,
  words: readonly Run[],
  turn?: number,
): Warning[] {
  return unknownWords(Alphabet.of(tileSet), words, wordJudgeFor(lexicon, tileSet)).map((word) => ({
    code: 'unknown-word',
    message: `${word} is not in the word list ${lexicon.id}.`,
    turn,
  }));
}

/** One warning for each word that the lexicon lacks, on the opening board or in a later play that stands. */
export function checkWords(lexicon: Lexicon, { events, state }: Outcome): Warning[] {
  const { setup } = state;
  const opening = events.flatMap((event) =>
    event.type === 'start' ? variantOf(setup).wordsOn(setup.layout, event.position.board) : [],
  );
  const later = standingPlays(state).flatMap(({ event, number }) =>
    event.type === 'play' ? unknownWordWarnings(lexicon, setup.tileSet, event.words, number) : [],
  );
  return [...unknownWordWarnings(lexicon, setup.tileSet, opening), ...later];
}
