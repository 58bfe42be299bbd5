/** The choices that a new game's form shares with a new tournament's. An empty word list is the server's default. */
import type { Lexicon, Preset } from '../../client/api';
import type { SelectChoices } from '../ui/controls';

export const DEFAULT_LEXICON = 'english';
export const PRESETS: SelectChoices<Preset> = [
  ['home', 'Home: invalid words are refused'],
  ['tournament', 'Tournament: with challenges'],
  ['fise', 'Spanish tournament (FISE): with challenges'],
];
export const CLOCKS: SelectChoices<string> = [
  ['', 'None'],
  ...['5', '10', '15', '25'].map((minutes) => [minutes, `${minutes} minutes each`] as const),
];

export function lexiconChoices(lexicons: readonly Lexicon[]): SelectChoices<string> {
  return lexicons.map(({ id }) => [id === DEFAULT_LEXICON ? '' : id, id]);
}

/** Spanish rules bring the Spanish words, unless the player has chosen a list. */
export function lexiconFor(preset: Preset, lexicon: string): string {
  return preset === 'fise' && lexicon === '' ? 'spanish' : lexicon;
}
