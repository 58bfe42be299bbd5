/** What is kept of the results of commands on tournaments, for their idempotency keys. */
import { gone, PLAYER_RECEIPT, type PlayerReceipt, type ReceiptFormat } from '../retries/receipts';
import type { Entry } from './entry-service';
import { tournamentFromRows } from './replay';
import type { Entrant } from './tournament';
import type { DirectedTournament } from './tournament-service';

export const NEW_TOURNAMENT_RECEIPT: ReceiptFormat<DirectedTournament, [id: string, director: PlayerReceipt]> = {
  write: ({ tournament, director }, context) => [tournament.id, PLAYER_RECEIPT.write(director, context)],
  async read([id, director], context) {
    const tournament = tournamentFromRows(id, await context.stores.tournaments.readLog(id, 0, 1));
    if (!tournament) throw gone('tournament');
    return { tournament, director: await PLAYER_RECEIPT.read(director, context) };
  },
};

export const ENTRY_RECEIPT: ReceiptFormat<Entry, [entrant: Entrant, player: PlayerReceipt]> = {
  write: ({ entrant, player }, context) => [entrant, PLAYER_RECEIPT.write(player, context)],
  read: async ([entrant, player], context) => ({ entrant, player: await PLAYER_RECEIPT.read(player, context) }),
};
