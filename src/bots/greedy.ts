import { BLANK } from '../core/tiles';
import { exchangeAllowance } from '../rules/actions';
import { requestFor } from '../rules/placement';
import type { Bot } from './bot';

/** Makes the top-scoring play. With none, it exchanges as many letters as it may, or else passes. */
export const greedy: Bot = ({ lexicon, view, seat }, generator) => {
  const { setup, board, bagCount } = view;
  const rack = view.seats[seat].rack ?? [];
  const best = generator.rank({ lexicon, setup, board, rack }, 1).plays.at(0);
  if (best) return { type: 'play', request: requestFor(setup.layout, best) };

  const letters = rack.filter((tile) => tile !== BLANK);
  const tiles = (letters.length > 0 ? letters : rack).slice(0, exchangeAllowance(setup, bagCount));
  return tiles.length > 0 ? { type: 'exchange', tiles } : { type: 'pass' };
};
