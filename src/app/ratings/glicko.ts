import rate from 'glicko2-lite';

export interface Strength {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
}

export interface Meeting {
  readonly opponent: Omit<Strength, 'volatility'>;
  /** 1 for a win, 0.5 for a tie and 0 for a loss. */
  readonly score: number;
}

export const FIRST_RATING = { value: 1500, deviation: 350, volatility: 0.06, wins: 0, losses: 0, ties: 0 };

const TAU = 0.5;

/** Glicko-2, for one rating period. */
export function strengthAfter({ value, deviation, volatility }: Strength, meetings: readonly Meeting[]): Strength {
  const results = meetings.map(({ opponent, score }): rate.Opponent => [opponent.value, opponent.deviation, score]);
  const { rating, rd, vol } = rate(value, deviation, volatility, results, { tau: TAU });
  return { value: rating, deviation: rd, volatility: vol };
}
