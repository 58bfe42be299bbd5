const LARGEST = 99;
/** The shortest word needs as many. */
const FEWEST_SQUARES = 2;

/** A strip's squares, from "1 2 1 3" or "1213". Undefined, for the usual strip, if none is given. */
export function parseMultipliers(text: string): number[] | undefined {
  const parts = text.match(/[^\s,;]+/g);
  if (!parts) return undefined;
  const squares = parts.length === 1 ? Array.from(parts[0]) : parts;
  if (squares.some((square) => !/^\d+$/.test(square) || Number(square) < 1 || Number(square) > LARGEST)) {
    throw new Error(`Give each square a number from 1 to ${LARGEST}, such as 1 2 1 3. A plain square is 1.`);
  }
  if (squares.length < FEWEST_SQUARES) throw new Error('A strip needs two squares or more, or no word fits on it.');
  return squares.map(Number);
}
