/** How long a search may go on. The engine reads no clock itself. */
export interface Budget {
  /** The share that has been used. From 1 on, the search must give what it has. */
  spent(): number;
}

/** For a search that must give the same result every time. */
export const UNLIMITED_BUDGET: Budget = { spent: () => 0 };

export function isSpent(budget: Budget): boolean {
  return budget.spent() >= 1;
}

/** That share of what the budget has left. */
export function shareOf(budget: Budget, share: number): Budget {
  const start = budget.spent();
  return { spent: () => (start >= 1 ? 1 : (budget.spent() - start) / ((1 - start) * share)) };
}
