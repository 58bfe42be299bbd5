/** The lines of a GCG file that begin with `#`. */
import type { GameRecord, ReadOptions } from '../game-record';
import type { SetupNames } from '../named-setup';
import { EXTRAS_NAME } from '../setup-extras';

export const SEAT_PRAGMA = /^(player|rack)(\d+)$/;

export const SETUP_PRAGMAS: Readonly<Record<keyof SetupNames, string>> = {
  lexicon: 'lexicon',
  layout: 'board-layout',
  tileSet: 'tile-distribution',
  variant: 'game-type',
  extras: EXTRAS_NAME,
};

export function splitPragma(text: string): { name: string; value: string } {
  const [name] = /^\S*/.exec(text) ?? [''];
  return { name: name.slice(1).toLowerCase(), value: text.slice(name.length).trim() };
}

/** It says what the game is played with. */
export function isSetting(name: string): boolean {
  return Object.values(SETUP_PRAGMAS).includes(name);
}

/** It is acted on and not kept, since an export writes its own. */
export function isRegeneratedOnExport(name: string): boolean {
  return SEAT_PRAGMA.test(name) || name === 'character-encoding' || name === EXTRAS_NAME;
}

/** A heading must not go on naming a lexicon or tile set that the caller has replaced. */
export function keptPragmas(pragmas: readonly string[], { lexicon, tileSet }: Omit<ReadOptions, 'catalog'>): string[] {
  const replaced = [lexicon && SETUP_PRAGMAS.lexicon, tileSet && SETUP_PRAGMAS.tileSet];
  return pragmas.filter((pragma) => !replaced.includes(splitPragma(pragma).name));
}

/** The word list that the game's file named, which this server may lack, or else the game's own. */
export function statedLexicon({ heading, lexicon }: Pick<GameRecord, 'heading' | 'lexicon'>): string {
  return heading?.pragmas.map(splitPragma).find(({ name }) => name === SETUP_PRAGMAS.lexicon)?.value || lexicon.id;
}

/** The values of a heading's pragmas of that name, leaving out empty ones. */
export function headingValues({ heading }: Pick<GameRecord, 'heading'>, name: string): string[] {
  const pragmas = heading?.pragmas.map(splitPragma) ?? [];
  return pragmas.filter((pragma) => pragma.name === name && pragma.value !== '').map(({ value }) => value);
}
