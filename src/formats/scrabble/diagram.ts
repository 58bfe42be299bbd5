/** The position at the top of a `.scrabble` file, and how it is written. */
import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { centreOf, gridOf, premiumLabel, squareAt, type Layout } from '../../core/layout';
import { BLANK, type Tile, type TileSet } from '../../core/tiles';
import type { Position } from '../../rules/state/events';
import { variantOf } from '../../rules/variants';
import { notRepresentable } from '../../util/refusal';
import type { GameRecord } from '../game-record';

/** A human alone, a computer alone, or two seats. */
export type DiagramMode = 'H' | 'C' | '2';

export interface Diagram extends Position {
  readonly rackSize: number;
  readonly mode: DiagramMode;
  readonly layout: Layout;
}

export const BLANK_MARK = 'b';
export const START_MARK = '*';
export const START_PREMIUM = '2W';
export const TRAILER_MARK = '#scrabble-server';
export const TRAILER_VERSION = 1;
export const PREMIUM_MARKS: ReadonlyMap<string, string> = new Map([
  ['', '-'],
  ['2L', 'd'],
  ['3L', 't'],
  ['2W', 'D'],
  ['3W', 'T'],
]);

export function isTrailer(line: string): boolean {
  return /^\s*#scrabble-server\s+\d+(?:\s|$)/.test(line);
}

/** The seats in the order that the file lists them: the human first. */
export function seatOrder({ seats }: GameRecord): number[] {
  return seats[0].kind === 'computer' && seats.at(1)?.kind === 'human' ? [1, 0] : [...seats.keys()];
}

function unspellable({ state: { setup } }: GameRecord): string | undefined {
  const { layout, seatCount, tileSet } = setup;
  const labels = layout.wordMultipliers.map((_, square) => premiumLabel(layout, square));
  const strange = labels.find((label) => !PREMIUM_MARKS.has(label));
  if (!variantOf(setup).fitsCommonFormats) return `a ${setup.variant}`;
  if (seatCount > 2) return 'more than two seats';
  if (layout.rows !== layout.cols) return 'a board that is not square';
  if (strange) return `a ${strange} square`;
  if (tileSet.letters.some((symbol) => !/^[A-Z]$/.test(symbol))) return 'tiles other than A to Z';
  // A file with no start mark starts at its centre.
  const canMarkStart = labels[layout.start] === START_PREMIUM || layout.start === squareAt(layout, centreOf(layout));
  return canMarkStart ? undefined : 'a start square that is neither a double word nor the centre';
}

export function fitsDiagram(record: GameRecord): boolean {
  return unspellable(record) === undefined;
}

export function diagramOf(record: GameRecord): Diagram {
  const obstacle = unspellable(record);
  if (obstacle) throw notRepresentable('A .scrabble file', obstacle);
  const { setup, board, bag, seats, toMove } = record.state;
  const order = seatOrder(record);
  const soloMode = record.seats[0].kind === 'human' ? 'H' : 'C';
  return {
    rackSize: setup.rackSize,
    mode: order.length === 2 ? '2' : soloMode,
    layout: setup.layout,
    board,
    racks: order.map((seat) => seats[seat].rack),
    scores: order.map((seat) => seats[seat].score),
    bag,
    toMove: order.indexOf(toMove),
  };
}

export function diagramLines(tileSet: TileSet, diagram: Diagram): string[] {
  const { rackSize, mode, layout, board, racks, scores, bag, toMove } = diagram;
  const alphabet = Alphabet.of(tileSet);
  const spell = (tiles: readonly Tile[]): string =>
    tiles.map((tile) => (tile === BLANK ? BLANK_MARK : alphabet.symbol(tile))).join('');
  const rows = (markAt: (square: number) => string | undefined): string[] =>
    gridOf(layout, markAt).map((marks) => marks.join(''));
  const seats = racks.map((rack, seat) => `${spell(rack)} ${scores[seat]}`);
  return [
    `${rackSize} ${layout.rows} ${mode}`,
    [...seats, ...(mode === '2' ? ['HC'[toMove]] : [])].join(' '),
    ...rows((square) => {
      const label = premiumLabel(layout, square);
      return square === layout.start && label === START_PREMIUM ? START_MARK : PREMIUM_MARKS.get(label);
    }),
    ...rows((square) => (board[square] === EMPTY ? ' ' : alphabet.symbol(board[square]))),
    spell(bag.toReversed()),
  ];
}
