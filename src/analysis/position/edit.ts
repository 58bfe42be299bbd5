/** A position that is set up by hand: a CGP line or an empty board, with some of its parts replaced. */
import type { Catalog } from '../../catalog/catalog';
import { tournamentTileSetOf, usualSpellingOf } from '../../catalog/tournament-lists';
import { Alphabet } from '../../core/alphabet';
import { EMPTY, type Board } from '../../core/board';
import { MAX_SEATS } from '../../core/limits';
import { BLANK, type Tile } from '../../core/tiles';
import { parseCgp, type CgpPosition } from '../../formats/cgp/parse';
import { parseTiles, type TypedTiles } from '../../formats/notation';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Setup } from '../../rules/setup';
import { invalidField } from '../../util/refusal';
import { plural, quoted } from '../../util/text';
import { writePosition } from './write';

export interface PositionEdits {
  readonly position?: string;
  readonly lexicon?: string;
  readonly layout?: string;
  readonly board?: readonly (readonly (string | null)[])[];
  readonly racks?: readonly TypedTiles[];
  readonly scores?: readonly number[];
}

/** A tournament list is named in the line, which brings the rules that go with it. */
function emptyLine(catalog: Catalog, lexicon: Lexicon, layoutId: string | undefined): string {
  const layout = layoutId === undefined ? catalog.layoutOf(lexicon) : catalog.findLayout(layoutId);
  if (!layout) throw invalidField('layout', `must be one of ${catalog.layouts.map(({ id }) => id).join(', ')}`);
  const lex = tournamentTileSetOf(lexicon.id) === undefined ? '' : ` lex ${usualSpellingOf(lexicon.id)};`;
  return `${layout.grid.map(({ length }) => length).join('/')} / 0/0 0 bdn ${layout.id};${lex}`;
}

function readBoard({ layout, tileSet }: Setup, rows: NonNullable<PositionEdits['board']>): Board {
  if (rows.length !== layout.rows || rows.some(({ length }) => length !== layout.cols))
    throw invalidField('board', `must have ${plural(layout.rows, 'row')} of ${plural(layout.cols, 'square')}`);
  const alphabet = Alphabet.of(tileSet);
  return rows.flat().map((symbol) => {
    if (symbol === null) return EMPTY;
    const tile = alphabet.tile(alphabet.lone(symbol));
    if (tile === BLANK) throw invalidField('board', 'has "?", but a blank on the board is its letter in lower case');
    if (tile === undefined) throw invalidField('board', `has ${quoted(symbol)}, which is no ${tileSet.id} tile`);
    return tile;
  });
}

export function readRack(field: string, { tileSet }: Setup, typed: TypedTiles, most: number): Tile[] {
  const rack = parseTiles(field, tileSet, typed);
  if (rack.length > most) throw invalidField(field, `has ${rack.length} tiles, but the rack holds ${most}`);
  return rack;
}

export function readEditedPosition(catalog: Catalog, edits: PositionEdits): CgpPosition {
  const { position: line, layout } = edits;
  if (line !== undefined && layout !== undefined)
    throw invalidField('layout', 'is for an empty board, and cannot be given together with "position"');
  const options = { catalog, lexicon: catalog.requestedLexicon(edits.lexicon) };
  const parsed = parseCgp(line ?? emptyLine(catalog, options.lexicon ?? catalog.defaultLexicon, layout), options);
  if ((edits.board ?? edits.racks ?? edits.scores) === undefined) return parsed;

  const { setup, position } = parsed;
  const { scores = position.scores } = edits;
  if (scores.length === 0 || scores.length > MAX_SEATS)
    throw invalidField('scores', `must have from 1 to ${MAX_SEATS} scores`);
  if (edits.racks && edits.racks.length > scores.length)
    throw invalidField('racks', `must be at most ${scores.length}, one for each score`);
  const racks = edits.racks?.map((rack, seat) => readRack(`racks.${seat}`, setup, rack, setup.rackSize));
  const board = edits.board && readBoard(setup, edits.board);
  const edited = { ...position, board: board ?? position.board, racks: racks ?? position.racks, scores };
  // It is read again, so that it is checked as any other line is.
  return parseCgp(writePosition(catalog, parsed, edited), options);
}
