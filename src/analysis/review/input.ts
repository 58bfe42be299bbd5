import type { Catalog } from '../../catalog/catalog';
import { fitsCgp } from '../../formats/cgp/line';
import { cgpOperations } from '../../formats/cgp/write';
import type { GameRecord } from '../../formats/game-record';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Setup } from '../../rules/setup';
import type { RulesEvent } from '../../rules/state/events';
import { openingOf } from '../../rules/state/replay';
import { analysisNotesFor, type AnalysisNotes } from '../notes';

/** Plain data, so that it passes to a worker thread as it is. */
export interface ReviewInput {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly events: readonly RulesEvent[];
  /** What each position's CGP line ends with. */
  readonly operations: string;
  readonly notes: AnalysisNotes;
}

/** Only racks of many blanks, or thousands of turns, come near this. */
export const REVIEW_MS = 10_000;
/** The most of that time that goes on solving endgames. */
export const REVIEW_SOLVER_MS = 1200;

export function reviewInputOf(catalog: Catalog, game: Omit<GameRecord, 'seats'>): ReviewInput {
  const { events, state } = game;
  const { setup } = state;
  const lexicon = catalog.pinnedLexicon(game.lexicon);
  const operations = fitsCgp(setup) ? cgpOperations(catalog, lexicon.id, openingOf(game)) : '';
  return { lexicon, setup, events, operations, notes: analysisNotesFor(catalog, game) };
}
