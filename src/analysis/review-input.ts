import type { Catalog } from '../catalog/catalog';
import { fitsCgp } from '../formats/cgp/line';
import { cgpOperations } from '../formats/cgp/write';
import type { GameRecord } from '../formats/game-record';
import { statedLexicon } from '../formats/gcg/pragmas';
import { lexiconWarnings } from '../formats/lexicon-checks';
import { openingOf } from '../rules/state/replay';
import type { AnalysisNotes } from './positions';
import type { ReviewInput } from './review';

type Played = Omit<GameRecord, 'seats'>;

/** Only racks of many blanks, or thousands of turns, come near this. */
export const REVIEW_MS = 10_000;

/** An analysis says so if it goes by other words than the game was played with. */
export function analysisNotesFor(catalog: Catalog, game: Played): AnalysisNotes {
  const { id, revision } = game.lexicon;
  const stated = statedLexicon(game);
  const lexicon = catalog.findLexicon(id, revision);
  const lacking = catalog.findLexicon(stated)?.id === lexicon?.id ? undefined : stated;
  return { lexicon: id, warnings: lexicon ? lexiconWarnings(lexicon, game.state.setup.tileSet, lacking) : [] };
}

export function reviewInputOf(catalog: Catalog, game: Played): ReviewInput {
  const { events, state } = game;
  const { setup } = state;
  const lexicon = catalog.pinnedLexicon(game.lexicon);
  const operations = fitsCgp(setup) ? cgpOperations(catalog, lexicon.id, openingOf(game)) : '';
  return { lexicon, setup, events, operations, notes: analysisNotesFor(catalog, game) };
}
