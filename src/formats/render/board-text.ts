import { Alphabet } from '../../core/alphabet';
import { EMPTY } from '../../core/board';
import { columnName } from '../../core/coordinates';
import { gridOf, premiumLabel } from '../../core/layout';
import type { GameView } from '../../rules/state/view';
import { plural, printable } from '../../util/text';
import { spellRun } from '../notation';

const SQUARE_WIDTH = 4;

export function lastPlayedSquares({ lastPlay }: GameView): Set<number> {
  return new Set(lastPlay?.play?.placements.map(({ square }) => square));
}

function gridLines(view: GameView): string[] {
  const { layout, tileSet } = view.setup;
  const marked = lastPlayedSquares(view);
  const grid = gridOf(layout, (square) => {
    const tile = view.board[square];
    if (tile === EMPTY) return ` ${square === layout.start ? '*' : premiumLabel(layout, square).toLowerCase() || '.'}`;
    const symbol = Alphabet.of(tileSet).symbol(tile);
    return marked.has(square) ? `[${symbol}]` : ` ${symbol}`;
  });
  const line = (label: string, squares: string[]): string =>
    `${label.padStart(2)} ${squares.map((square) => square.padEnd(SQUARE_WIDTH)).join('')}`.trimEnd();
  const columns = grid[0].map((_, col) => ` ${columnName(col)}`);
  return [line('', columns), ...grid.map((squares, row) => line(String(row + 1), squares))];
}

function seatLines({ seats, toMove, setup }: GameView, names: readonly string[]): string[] {
  return seats.map(({ score, rack, out }, seat) => {
    const tiles = out ? 'out' : Alphabet.of(setup.tileSet).spell(rack ?? []);
    return `${seat === toMove ? '>' : ' '} ${names[seat]}: ${score}  ${tiles}`.trimEnd();
  });
}

function stateLines({ setup, lastPlay, bagCount, result }: GameView, names: readonly string[]): string[] {
  const lines = [`Bag: ${plural(bagCount, 'tile')}`];
  if (lastPlay?.play) {
    const { at, word } = spellRun(setup, lastPlay.play.words[0]);
    lines.push(`Last play: ${at} ${word} for ${lastPlay.score}, by ${names[lastPlay.seat]}`);
  }
  if (result) {
    const winners = result.winners.map((seat) => names[seat]).join(' and ');
    lines.push(`Finished (${result.reason})${winners && `, won by ${winners}`}`);
  }
  return lines;
}

/** The board for a terminal, with the last play in brackets, then the scores and the racks in view. */
export function writeBoardText(view: GameView, seatNames: readonly string[]): string {
  const names = seatNames.map(printable);
  return [...gridLines(view), '', ...seatLines(view, names), '', ...stateLines(view, names), ''].join('\n');
}
