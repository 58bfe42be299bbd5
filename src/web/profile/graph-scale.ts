const STEPS = [10, 20, 50, 100, 200, 500];
const MOST_GAPS = 4;

/** Round values for the lines of a graph, from at or below the lowest value to at or above the highest. */
export function gridValues(values: readonly number[]): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const gapsWith = (size: number): number => Math.max(Math.ceil(high / size) - Math.floor(low / size), 1);
  const step = STEPS.find((size) => gapsWith(size) <= MOST_GAPS) ?? 1000;
  return Array.from({ length: gapsWith(step) + 1 }, (_, line) => (Math.floor(low / step) + line) * step);
}
