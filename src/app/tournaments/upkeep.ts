/** What becomes of tournaments whose players have gone, or which nobody has touched for long. */
import type { Database } from '../../store/database';
import type { PlayerRow } from '../../store/player-store';
import { isRefusal } from '../../util/refusal';
import { isDeletable } from '../access/tournament-policy';
import { DELETED_NAME } from '../games/seat-identity';
import { freeName } from './entrant-names';
import { entryOf } from './lookups';
import { setRoundPaused } from './pause-service';
import { openGameIds } from './progress';
import type { TournamentRepository, TournamentWork } from './tournament-repository';
import type { TournamentTransaction } from './tournament-transaction';
import { withdraw } from './withdrawal';

const ALL = Number.MAX_SAFE_INTEGER;

async function removeEntrant(transaction: TournamentTransaction, { id, standing }: PlayerRow): Promise<void> {
  const entered = entryOf(transaction.tournament, id);
  if (entered && !entered.isWithdrawn) await withdraw(transaction, entered);
  const left = entryOf(transaction.tournament, id);
  if (!left || standing !== 'deleted') return;
  const name = freeName(transaction.tournament, DELETED_NAME);
  transaction.add({ type: 'entrant-changed', entrant: { id: left.id, name, isWithdrawn: true, isErased: true } });
}

/** The round in hand is played out. A ban can be lifted, so it only stops the rounds from pairing themselves. */
async function removeDirector(transaction: TournamentTransaction, { standing }: PlayerRow): Promise<void> {
  const { tournament } = transaction;
  if (standing === 'deleted' && isDeletable(tournament)) return transaction.delete();
  const rounds = standing === 'deleted' ? tournament.rounds.length : tournament.settings.rounds;
  transaction.add({ type: 'settings-changed', changes: { autoPair: false, rounds } });
  await setRoundPaused(transaction, false);
}

export class TournamentUpkeep {
  constructor(
    private readonly database: Database,
    private readonly repository: TournamentRepository,
  ) {}

  /** For a player who has been banned or deleted. It does no harm to run it twice. */
  async removePlayer(player: PlayerRow): Promise<void> {
    for (const { id } of await this.database.stores.tournaments.ofPlayer(player.id, ALL, ALL)) {
      await this.update(id, {
        check: (tournament) => openGameIds(tournament),
        async decide(transaction) {
          await transaction.lockPlayers();
          await removeEntrant(transaction, player);
          if (transaction.tournament.directorId === player.id) await removeDirector(transaction, player);
        },
      });
    }
  }

  /** A move does not touch a tournament, so one is kept for as long as any game of its last round is. */
  async deleteUntouched(since: number): Promise<void> {
    for (const id of await this.database.stores.tournaments.idsUnchangedSince(since)) {
      await this.update(id, {
        check: () => [],
        async decide(transaction) {
          const { tournament, stores } = transaction;
          for (const { gameId } of tournament.rounds.at(-1)?.pairings ?? []) {
            if (gameId && (await stores.games.versionOf(gameId)) !== undefined) return;
          }
          if (tournament.updatedAt <= since) await transaction.delete();
        },
      });
    }
  }

  private async update(tournamentId: string, work: TournamentWork<void>): Promise<void> {
    await this.repository.update({ tournamentId }, work).catch((error: unknown) => {
      if (!isRefusal(error, 'not-found')) throw error;
    });
  }
}
