export function roundedChance(chance: number): number {
  return Number(chance.toFixed(3));
}

export function roundedPoints(points: number): number {
  return Number(points.toFixed(2));
}
