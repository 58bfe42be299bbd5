import { measureLoss, type Comparison } from '../../analysis/cards/measure-loss';
import type { Loss } from '../../analysis/cards/puzzle';
import { budgetFor, type Timed } from '../time-limits';
import { generator, withCachedLexicon } from './thread-state';

export function measureLossJob(job: Comparison & Timed): Loss {
  const comparison = { ...job, scenario: withCachedLexicon(job.scenario) };
  return measureLoss(comparison, { generator, budget: budgetFor(job.allowance) });
}
