import type { Square } from '../../client/api';

/** The run of tiles that holds `place`. A word also begins at each of the `starts`. */
function runAt(line: readonly (string | null)[], place: number, starts: readonly number[]): (string | null)[] {
  let [first, end] = [place, place + 1];
  while (line[first - 1] && !starts.includes(first)) first -= 1;
  while (line[end] && !starts.includes(end)) end += 1;
  return line.slice(first, end);
}

/** The words across and down that a square is in. Each tile is in brackets, so a C and an H are not read as the tile CH. */
export function wordsThrough(
  board: readonly (readonly (string | null)[])[],
  { row, col }: Square,
  stripStarts: readonly number[],
): string[] {
  if (!board[row][col]) return [];
  const column = board.map((tiles) => tiles[col]);
  const runs = [runAt(board[row], col, stripStarts), runAt(column, row, [])].filter(({ length }) => length > 1);
  return [...new Set(runs.map((tiles) => `[${tiles.join('][')}]`.toUpperCase()))];
}
