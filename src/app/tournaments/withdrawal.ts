import { hasBegun, isUndecided } from './progress';
import { enterResult, forfeitIn } from './rulings';
import type { Entrant } from './tournament';
import type { TournamentTransaction } from './tournament-transaction';

/** It ends the entry's code, and forfeits a game that has not begun, which must be locked. A game in play goes on. */
export async function withdraw(transaction: TournamentTransaction, entrant: Entrant): Promise<void> {
  const { rounds } = transaction.tournament;
  const { id } = entrant;
  if (!rounds.some(({ pairings }) => pairings.some(({ entrants }) => entrants.includes(id)))) {
    transaction.add({ type: 'entrant-dropped', entrantId: id });
    return;
  }
  transaction.add({ type: 'entrant-changed', entrant: { ...entrant, isWithdrawn: true, code: undefined } });
  const { number, pairings } = rounds[rounds.length - 1];
  const index = pairings.findIndex((each) => each.entrants.includes(id) && isUndecided(each) && !hasBegun(each));
  if (index < 0) return;
  await enterResult(transaction, number, index, {
    score: forfeitIn(transaction, pairings[index], [id]),
    outcome: 'withdrawal',
  });
}
