/** The chance of winning over a game, as a graph of text. */
import { chanceLines, type ChanceLine } from '../../client/chances';
import type { TurnReview } from '../../analysis/review/review';

const STEPS = 10;
const MAX_WIDTH = 72;
const MAX_TURN_WIDTH = 2;
const TURNS_PER_LABEL = 5;
const MARGIN = '100% |'.length;

function plot(lines: readonly ChanceLine[], lastTurn: number): string[] {
  const scale = Math.min(MAX_TURN_WIDTH, MAX_WIDTH / lastTurn);
  const columnOf = (number: number): number => Math.floor((number - 1) * scale);
  const width = columnOf(lastTurn) + 1;
  const rows = Array.from({ length: STEPS + 1 }, (_, row) =>
    new Array<string>(width).fill(row === STEPS / 2 ? '-' : ' '),
  );
  for (const { seat, points } of lines) {
    const mark = lines.length > 1 ? String(seat + 1) : '*';
    for (const { number, chance } of points) rows[Math.round((1 - chance) * STEPS)][columnOf(number)] = mark;
  }
  const step = TURNS_PER_LABEL * Math.ceil(1 / scale);
  let axis = '1';
  for (let number = step; number <= lastTurn; number += step) axis = axis.padEnd(columnOf(number)) + String(number);
  const label = (row: number): string => (row % (STEPS / 2) === 0 ? `${100 - (100 * row) / STEPS}%` : '');
  return [
    ...rows.map((cells, row) => `${label(row)} |`.padStart(MARGIN) + cells.join('').trimEnd()),
    'Turn'.padEnd(MARGIN) + axis,
  ];
}

/** Empty unless the review has chances. */
export function graphLines(turns: readonly TurnReview[], names: readonly string[]): string[] {
  const lines = chanceLines(turns, names.length);
  if (lines.length === 0) return [];
  const whose = lines.map(({ seat }) => (lines.length > 1 ? `${names[seat]} (${seat + 1})` : names[seat]));
  return [`Chance of winning for ${whose.join(', ')}`, ...plot(lines, turns[turns.length - 1].number)];
}
