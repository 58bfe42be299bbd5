/** The computer's levels, as a list for someone who is choosing one. */
import { LEVELS, type Level } from '../../bots/levels';
import { LADDER, RATINGS } from '../../bots/levels/ladder';

export interface RatedLevel {
  readonly id: Level;
  readonly rating: number;
  readonly step: number | null;
}

const offLadder = LEVELS.filter((level) => !LADDER.includes(level)).sort((a, b) => RATINGS[a] - RATINGS[b]);

export const RATED_LEVELS: readonly RatedLevel[] = [
  ...LADDER.map((id, index) => ({ id, rating: RATINGS[id], step: index + 1 })),
  ...offLadder.map((id) => ({ id, rating: RATINGS[id], step: null })),
];
