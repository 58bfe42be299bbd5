import type { Catalog } from '../../catalog/catalog';
import type { Tile } from '../../core/tiles';
import { resolveRules } from '../../rules/presets';
import { allTiles, type GameState } from '../../rules/state/state';
import { viewGame, type Visibility } from '../../rules/state/view';
import { notRepresentable } from '../../util/refusal';
import { printable } from '../../util/text';
import type { GameRecord } from '../game-record';
import { statedLexicon } from '../gcg/pragmas';
import { nameSetup } from '../named-setup';
import { EXTRAS_NAME } from '../setup-extras';
import { cgpLine, fitsCgp, seatsInOrder } from './line';
import { challengeRuleOf } from './operations';
import { rulingOperation } from './ruling';

/** The operations for all that differs from the defaults. `etl` is always given, since programs differ on its default. */
export function cgpOperations(catalog: Catalog, lexiconId: string, state: GameState): string {
  const { rules } = state.setup;
  const usual = resolveRules({}, seatsInOrder(state).length);
  const unusual = (rule: 'bingoBonus' | 'scorelessLimit'): number | undefined =>
    rules[rule] === usual[rule] ? undefined : rules[rule];
  const { cr, challengePenalty } = challengeRuleOf(rules);
  const ownExtras = { bingoBonus: undefined, challengePenalty };
  const { lexicon, layout, tileSet, extras } = nameSetup(catalog, lexiconId, state.setup, allTiles(state), ownExtras);
  const operations = {
    lex: lexicon && printable(lexicon).replaceAll(';', ',').replace(/\s+/g, ' '),
    ld: tileSet,
    bdn: layout,
    bb: unusual('bingoBonus'),
    cr,
    etl: rules.exchangeMinBag,
    mcnz: unusual('scorelessLimit'),
    [EXTRAS_NAME]: extras,
  };
  return Object.entries(operations)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name} ${value};`))
    .join(' ');
}

/** A hidden rack is left empty, and tiles that were drawn to fill out an imported one are left out. */
export function writeCgpFile(record: GameRecord, catalog: Catalog, visibility: Visibility): string {
  const { state } = record;
  if (!fitsCgp(state.setup)) throw notRepresentable('A CGP line', `a ${state.setup.variant}`);
  const { seats } = viewGame(state, visibility);
  const rackOf = (seat: number): readonly Tile[] => seats[seat].named ?? seats[seat].rack ?? [];
  const operations = [cgpOperations(catalog, statedLexicon(record), state), rulingOperation(state)];
  return `${cgpLine(state, rackOf, operations.filter(Boolean).join(' '))}\n`;
}
