import { rounded } from '../../util/rounded';

export function roundedChance(chance: number): number {
  return rounded(chance, 3);
}

export function roundedPoints(points: number): number {
  return rounded(points, 2);
}
