/** The board, the scores and a rack as lines of text, in colour or plain. */
import type { Game, Square } from '../../client/api';
import { isInLastPlay, isSameSquare } from '../../client/squares';
import { isBlank, valueOf } from '../../client/tiles';
import { clockText, nameOf, signed } from '../../client/wording';
import { columnName } from '../../core/coordinates';
import { plural, printable } from '../../util/text';

export interface Screen {
  readonly hasColour: boolean;
  readonly columns: number;
}

/** Text and background, of the 256 colours. Both are set, so that they read on a light or a dark terminal. */
const COLOURS = {
  tile: [16, 223],
  blank: [124, 223],
  last: [16, 220],
  lastBlank: [124, 220],
  empty: [244, 236],
  '2L': [16, 117],
  '3L': [231, 26],
  '2W': [16, 217],
  '3W': [231, 160],
  moreL: [231, 18],
  moreW: [231, 90],
} as const;

type Colour = keyof typeof COLOURS;

const MIN_WIDTH = 3;
const GUTTER = ' ';

function paint({ hasColour }: Screen, colour: Colour, text: string): string {
  const [ink, paper] = COLOURS[colour];
  return hasColour ? `\u001b[38;5;${ink};48;5;${paper}m${text}\u001b[0m` : text;
}

function centred(text: string, width: number): string {
  return printable(text)
    .padStart(Math.ceil((width + text.length) / 2))
    .padEnd(width);
}

function premiumColour(label: string): Colour {
  if (label === '') return 'empty';
  if (label === '2L' || label === '3L' || label === '2W' || label === '3W') return label;
  return label.endsWith('W') ? 'moreW' : 'moreL';
}

/** Without colour, the last play is in brackets and a premium is in lower case, to tell it from a tile. */
function drawSquare(game: Game, { row, col }: Square, width: number, screen: Screen): string {
  const tile = game.board[row][col];
  if (tile !== null) {
    const isLast = isInLastPlay(game, { row, col });
    const colour = isBlank(game, tile) ? (isLast ? 'lastBlank' : 'blank') : isLast ? 'last' : 'tile';
    return paint(
      screen,
      colour,
      centred(isLast && !screen.hasColour && tile.length + 2 <= width ? `[${tile}]` : tile, width),
    );
  }
  const premium = game.layout[row][col];
  const isStart = isSameSquare(game.start, { row, col });
  const label = isStart ? '*' : game.multipliers ? '.' : premium.toLowerCase() || '.';
  return paint(screen, premiumColour(premium), centred(label, width));
}

function squareWidth({ tileValues }: Game, labels: readonly string[]): number {
  const tiles = Object.keys(tileValues).map(({ length }) => length + 2);
  return Math.max(MIN_WIDTH, ...tiles, ...labels.map(({ length }) => length + 1));
}

function drawGrid(game: Game, screen: Screen): string[] {
  const room = Math.floor((screen.columns - MIN_WIDTH) / game.board[0].length);
  const width = Math.max(Math.min(squareWidth(game, game.layout.flat()), room), MIN_WIDTH);
  const heading = game.board[0].map((_, col) => centred(columnName(col), width));
  const rows = game.board.map((tiles, row) => {
    const squares = tiles.map((_, col) => drawSquare(game, { row, col }, width, screen));
    return `${String(row + 1).padStart(2)} ${squares.join('')}`;
  });
  return [`   ${heading.join('')}`, ...rows];
}

/** A long strip goes on below, as many squares at a time as the screen holds. */
function drawStrip(game: Game, multipliers: readonly number[], screen: Screen): string[] {
  const labels = multipliers.map((multiplier) => `x${multiplier}`);
  const width = Math.max(squareWidth(game, labels), MIN_WIDTH + 1);
  const perLine = Math.max(Math.floor(screen.columns / width), 1);
  const lines: string[] = [];
  for (let first = 0; first < labels.length; first += perLine) {
    const cols = [...labels.keys()].slice(first, first + perLine);
    lines.push(
      ...(first > 0 ? [''] : []),
      cols.map((col) => centred(String(col), width)).join(''),
      cols.map((col) => drawSquare(game, { row: 0, col }, width, screen)).join(''),
      cols.map((col) => centred(labels[col], width)).join(''),
    );
  }
  return lines;
}

export function drawSeats(game: Game): string[] {
  const names = game.seats.map((_, seat) => printable(nameOf(game, seat)));
  const nameWidth = Math.max(...names.map(({ length }) => length));
  return game.seats.map(({ kind, score, lastScore, clockMs, level, out, ready }, seat) => {
    const standing = game.status === 'waiting' ? (ready ? 'ready' : 'not ready') : String(score).padStart(4);
    const notes = [lastScore === null ? '' : `(${signed(lastScore)})`, clockMs === undefined ? '' : clockText(clockMs)];
    const facts = kind === 'open' ? [] : [standing, ...notes, printable(level ?? ''), out ? 'out' : ''];
    const line = [names[seat].padEnd(nameWidth), ...facts].filter((fact) => fact !== '').join(' ');
    return `${seat === game.toMove ? '>' : ' '} ${line}`;
  });
}

export function drawRack(game: Game, rack: readonly string[], screen: Screen): string {
  const tiles = rack.map((tile) => {
    const text = printable(`${tile}${valueOf(game, tile)}`);
    return screen.hasColour ? paint(screen, 'tile', ` ${text} `) : text;
  });
  return `Rack: ${tiles.join(' ')}`;
}

/** The scores go beside the board where they fit, so that a whole turn shows on 24 lines. */
export function drawBoard(game: Game, screen: Screen): string[] {
  const squares = game.multipliers ? drawStrip(game, game.multipliers, screen) : drawGrid(game, screen);
  const facts = ['', ...drawSeats(game), `  ${plural(game.bagCount, 'tile')} in the bag`];
  const width = squares[0].length + GUTTER.length + Math.max(...facts.map(({ length }) => length));
  const fitBeside = !game.multipliers && facts.length <= squares.length && width <= screen.columns;
  const lines = fitBeside ? squares.map((line, row) => line + GUTTER + (facts.at(row) ?? '')) : [...squares, ...facts];
  return lines.map((line) => line.trimEnd());
}
