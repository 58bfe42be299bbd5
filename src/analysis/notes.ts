import type { Catalog } from '../catalog/catalog';
import type { GameRecord, Warning } from '../formats/game-record';
import { statedLexicon } from '../formats/gcg/pragmas';
import { lexiconWarnings } from '../formats/lexicon-checks';

/** What every analysis answers besides. */
export interface AnalysisNotes {
  readonly lexicon: string;
  readonly warnings: Warning[];
}

/** An analysis says so if it goes by other words than the game was played with. */
export function analysisNotesFor(catalog: Catalog, game: Omit<GameRecord, 'seats'>): AnalysisNotes {
  const { id, revision } = game.lexicon;
  const stated = statedLexicon(game);
  const lexicon = catalog.findLexicon(id, revision);
  const lacking = catalog.findLexicon(stated)?.id === lexicon?.id ? undefined : stated;
  return { lexicon: id, warnings: lexicon ? lexiconWarnings(lexicon, game.state.setup.tileSet, lacking) : [] };
}
