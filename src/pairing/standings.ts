import type { Field } from './types';

export interface Standing {
  readonly rank: number;
  readonly id: string;
  readonly wins: number;
  readonly losses: number;
  readonly spread: number;
}

type Tally = Pick<Standing, 'wins' | 'spread'>;

function byRecord(a: Tally, b: Tally): number {
  return b.wins - a.wins || b.spread - a.spread;
}

/** Level entrants share a rank, and stand in order of entry. Whoever withdrew before being paired is left out. */
export function standingsOf({ entrants, rounds }: Field): Standing[] {
  const rows = new Map(
    entrants.map(({ id, isActive }) => [id, { id, isListed: isActive, wins: 0, losses: 0, spread: 0 }]),
  );
  for (const round of rounds) {
    for (const { entrants: ids, score } of round) {
      ids.forEach((id, side) => {
        const row = rows.get(id);
        if (!row) return;
        row.isListed = true;
        if (!score) return;
        row.wins += score.wins[side];
        row.losses += 1 - score.wins[side];
        row.spread += score.spreads[side];
      });
    }
  }
  const sorted = [...rows.values()].filter(({ isListed }) => isListed).sort(byRecord);
  let rank = 1;
  return sorted.map(({ id, wins, losses, spread }, place) => {
    if (byRecord(sorted[rank - 1], { wins, spread }) !== 0) rank = place + 1;
    return { rank, id, wins, losses, spread };
  });
}
