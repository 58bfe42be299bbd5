import type { Budget } from '../../engine/budget';

/** That share of what the budget has left. */
export function shareOf(budget: Budget, share: number): Budget {
  const start = budget.spent();
  return { spent: () => (start >= 1 ? 1 : (budget.spent() - start) / ((1 - start) * share)) };
}
