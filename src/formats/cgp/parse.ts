/** One position on one line: `board racks scores zeroTurns [op args;]…` */
import { Alphabet } from '../../core/alphabet';
import { EMPTY, rackTilesOn, wordsOnBoard } from '../../core/board';
import { MAX_BOARD_SIDE, MAX_SEATS } from '../../core/limits';
import { BLANK, subtractTiles, type Tile } from '../../core/tiles';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Setup } from '../../rules/setup';
import type { Position, Ruling } from '../../rules/state/events';
import { invalidPosition, Refusal } from '../../util/refusal';
import { plural, quoted } from '../../util/text';
import type { ReadOptions, Warning } from '../game-record';
import { unknownWordWarnings } from '../lexicon-checks';
import { resolveSetup, type ResolvedSetup } from '../named-setup';
import { parseTiles } from '../notation';
import { EXTRAS_NAME } from '../setup-extras';
import { lexiconNamedBy, namesTournamentList, readInteger, readOperations, readRules } from './operations';
import { readRuling } from './ruling';

export interface CgpPosition {
  readonly lexicon: Lexicon;
  /** The word list that the line names, which this server may lack. */
  readonly lex?: string;
  readonly setup: Setup;
  /** Seat 0 is to move. Racks may be partial, and the bag is whatever remains of the tile set. */
  readonly position: Position;
  readonly ruling?: Ruling;
  readonly warnings: Warning[];
}

/** Several times what the largest board and all its operations take. */
const MAX_LENGTH = 32_768;

function readRow(alphabet: Alphabet, text: string, row: number, cols: number): Tile[] {
  const squares = text.split(/(\d+)/).flatMap((part, index) => {
    if (index % 2 === 1) return new Array<Tile>(Math.min(Number(part), MAX_BOARD_SIDE + 1)).fill(EMPTY);
    return alphabet.split(part).map((symbol) => {
      const tile = alphabet.tile(symbol);
      if (tile === undefined || tile === BLANK)
        throw invalidPosition(`Row ${row + 1} has ${quoted(symbol)}, which is no letter.`);
      return tile;
    });
  });
  if (squares.length !== cols)
    throw invalidPosition(`Row ${row + 1}, ${quoted(text)}, does not come to ${cols} squares.`);
  return squares;
}

function readRacks({ tileSet, rackSize, seatCount }: Setup, text: string): Tile[][] {
  const racks = text.replace(/\/$/, '').split('/');
  if (racks.length > seatCount)
    throw invalidPosition(`There are ${racks.length} racks but ${plural(seatCount, 'score')}.`);
  return Array.from({ length: seatCount }, (_, seat) => {
    const rack = parseTiles('A rack', tileSet, racks.at(seat) ?? '');
    if (rack.length > rackSize) throw invalidPosition(`The rack ${quoted(racks[seat])} has over ${rackSize} tiles.`);
    return rack;
  });
}

function remainingTiles(
  { setup: { tileSet }, tiles }: ResolvedSetup,
  board: readonly Tile[],
  racks: readonly Tile[][],
): Tile[] {
  const used = [...rackTilesOn(board), ...racks.flat()];
  const { left, missing } = subtractTiles(tiles, used);
  if (missing.length === 0) return left;
  const extra = quoted(Alphabet.of(tileSet).spell(missing));
  throw invalidPosition(`The board and racks hold more than the ${tileSet.id} tile set has: ${extra} too many.`);
}

function read(text: string, options: ReadOptions): CgpPosition {
  if (text.length > MAX_LENGTH) throw invalidPosition(`A position has at most ${MAX_LENGTH} characters.`);
  if (/[\r\n]/.test(text.trim())) throw invalidPosition('A position is one line, but this has several.');
  const fields = text.trim().split(/\s+/);
  if (fields.length < 4)
    throw invalidPosition(
      'A CGP line has four fields: the board, the racks, the scores and a count of scoreless turns.',
    );
  const [boardText, racksText, scoresText, zeroTurns] = fields;
  const operations = readOperations(fields.slice(4).join(' '));
  const rows = boardText.split('/');
  const scores = scoresText.split('/').map((score) => readInteger('A score', score));
  if (scores.length > MAX_SEATS) throw invalidPosition(`There are more than ${MAX_SEATS} scores.`);
  const hints = {
    seatCount: scores.length,
    rowCount: rows.length,
    rules: { preset: options.preset, ...readRules(operations) },
    isFromTournament: namesTournamentList(operations),
    tileTexts: [boardText, racksText],
  };
  const lex = lexiconNamedBy(operations);
  const [ld, bdn, variant, extras] = ['ld', 'bdn', 'var', EXTRAS_NAME].map((name) => operations.get(name));
  const resolved = resolveSetup(options, { lexicon: lex, tileSet: ld, layout: bdn, variant, extras }, hints);
  const { lexicon, setup, warnings } = resolved;
  const { layout, tileSet } = setup;
  if (rows.length !== layout.rows)
    throw invalidPosition(`The board has ${plural(rows.length, 'row')}, not ${layout.rows}.`);
  const board = rows.flatMap((row, index) => readRow(Alphabet.of(tileSet), row, index, layout.cols));
  const racks = readRacks(setup, racksText);
  const scorelessTurns = readInteger('The count of scoreless turns', zeroTurns.replace(/;$/, ''));
  if (scorelessTurns < 0) throw invalidPosition('The count of scoreless turns cannot be negative.');

  const position = { board, racks, scores, bag: remainingTiles(resolved, board, racks), toMove: 0, scorelessTurns };
  return {
    lexicon,
    lex,
    setup,
    position,
    ruling: readRuling(operations, scores.length),
    warnings: [...warnings, ...unknownWordWarnings(lexicon, tileSet, wordsOnBoard(layout, board))],
  };
}

export function parseCgp(text: string, options: ReadOptions): CgpPosition {
  try {
    return read(text, options);
  } catch (error) {
    throw error instanceof Refusal ? invalidPosition(error.message) : error;
  }
}
