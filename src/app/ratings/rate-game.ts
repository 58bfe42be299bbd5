import type { Stores } from '../../store/database';
import { seatedIdsOf, type Game, type TableEvent } from '../games/game';
import { FIRST_RATING, strengthAfter } from './glicko';

/**
 * Changes both ratings, and gives the event that says by how much. It runs in the transaction that ends the game, with its
 * players locked, so the game counts exactly once.
 */
export async function rateGame({ ratings }: Stores, { id, seats, state }: Game, now: number): Promise<TableEvent> {
  const playerIds = seatedIdsOf({ seats });
  const before = [];
  for (const playerId of playerIds) before.push((await ratings.find(playerId)) ?? FIRST_RATING);
  const winners = state.result?.winners ?? [];
  const changes = [];
  for (const [seat, old] of before.entries()) {
    const score = winners.length === 1 ? Number(winners[0] === seat) : 0.5;
    const strength = strengthAfter(old, [{ opponent: before[1 - seat], score }]);
    const record = {
      wins: old.wins + Number(score === 1),
      losses: old.losses + Number(score === 0),
      ties: old.ties + Number(score === 0.5),
    };
    await ratings.save(playerIds[seat], { ...strength, ...record }, id, now);
    changes.push(strength.value - old.value);
  }
  return { type: 'rated', changes };
}
