import { inOrderOfPlay } from '../first-moves';
import type { History } from '../history';
import type { Pair } from '../types';
import { Circle } from './circle';
import { currentCycle } from './cycle';
import { nextGames, unmetAfter } from './schedule';
import { TurnPlan } from './turn-plan';

export function roundRobinGames(history: History): Pair[] {
  const { active, kept, balance } = history;
  const { firstRound = kept, unmet } = currentCycle(history);
  const circle = new Circle(history, firstRound);
  const games = nextGames(circle, unmet, kept);

  const plan = new TurnPlan(active, balance);
  const add = (pair: Pair, isThisRound: boolean): void => {
    const [a, b] = pair;
    const lead = history.balanceBetween(a, b);
    if (lead === 0) {
      const usual = circle.inOrderOfPlay(pair);
      plan.add(isThisRound ? inOrderOfPlay(usual, history) : usual, { isFixed: false, isThisRound });
    } else {
      // Two who have met before swap the first move.
      plan.add(lead > 0 ? [b, a] : pair, { isFixed: true, isThisRound });
    }
  };
  for (const pair of games) add(pair, true);
  for (const pair of unmetAfter(unmet, [...kept, ...games])) add(pair, false);
  plan.even();
  return games.map((pair) => plan.inOrderOfPlay(pair));
}
