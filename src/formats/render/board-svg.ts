import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { columnName } from '../../core/coordinates';
import { cellOf, premiumLabel } from '../../core/layout';
import { isPlayedBlank, tileValue } from '../../core/tiles';
import type { GameView } from '../../rules/state/view';
import { lastPlayedSquares } from './board-text';

const SIZE = 40;
const MARGIN = 24;
const INK = '#22201c';
const PAPER = '#fbfaf6';
const BLANK_INK = '#a3231b';
const TILE = '#f2dca6';
const LAST_TILE = '#ffc933';
const PREMIUM_COLOURS: Readonly<Record<string, string | undefined>> = {
  '': '#e4e1d5',
  '2L': '#c3e1f0',
  '3L': '#7db7e0',
  '2W': '#f5c4c0',
  '3W': '#ea8577',
};
const HIGHER_LETTER = '#86cfb4';
const HIGHER_WORD = '#c39be0';

function text(x: number, y: number, size: number, content: string, attributes = ''): string {
  const escaped = content.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}"${attributes}>${escaped}</text>`;
}

function box(fill: string, attributes = ''): string {
  return `<rect x="1" y="1" width="${SIZE - 2}" height="${SIZE - 2}" rx="3" fill="${fill}"${attributes}/>`;
}

function emptySquare({ setup: { layout } }: GameView, square: number): string {
  const label = premiumLabel(layout, square);
  const background = box(PREMIUM_COLOURS[label] ?? (label.endsWith('W') ? HIGHER_WORD : HIGHER_LETTER));
  if (square === layout.start) return background + text(SIZE / 2, 28, 24, '★');
  return label ? background + text(SIZE / 2, 25, 13, label) : background;
}

function tileSquare({ setup: { tileSet }, board }: GameView, square: number, isLast: boolean): string {
  const tile = board[square];
  const symbol = Alphabet.of(tileSet).symbol(tile);
  const background = isLast
    ? box(LAST_TILE, ` class="last" stroke="${INK}" stroke-width="2"`)
    : box(TILE, ' stroke="#b79b58"');
  const ink = isPlayedBlank(tile) ? ` fill="${BLANK_INK}"` : '';
  const letter = text(18, 28, symbol.length > 1 ? 16 : 23, symbol, ` font-weight="bold"${ink}`);
  return background + letter + text(SIZE - 3, SIZE - 4, 10, String(tileValue(tileSet, tile)), ' text-anchor="end"');
}

/** The board as a picture. The last play is outlined, and a blank is a red lower-case letter. */
export function writeBoardSvg(view: GameView): string {
  const { layout } = view.setup;
  const marked = lastPlayedSquares(view);
  const offset = (index: number): number => MARGIN + index * SIZE;
  const [width, height] = [offset(layout.cols) + 2, offset(layout.rows) + 2];
  const squares = view.board.map((tile, square) => {
    const { row, col } = cellOf(layout, square);
    const content = tile === EMPTY ? emptySquare(view, square) : tileSquare(view, square, marked.has(square));
    return `<g transform="translate(${offset(col)} ${offset(row)})">${content}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img"`,
    ` font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="${INK}">`,
    '<title>Scrabble board</title>',
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...Array.from({ length: layout.cols }, (_, col) => text(offset(col) + SIZE / 2, 17, 13, columnName(col))),
    ...Array.from({ length: layout.rows }, (_, row) => text(MARGIN / 2, offset(row) + 25, 13, String(row + 1))),
    ...squares,
    '</svg>',
    '',
  ].join('\n');
}
