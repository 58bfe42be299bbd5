/** A way back in. A code moves one entry to another player, so it opens no account and no other game. */
import { DAY_MS } from '../../util/durations';
import { invalidField, Refusal } from '../../util/refusal';
import { authorizeClaim, authorizeDirector } from '../access/tournament-policy';
import { hashCode, newCode, type SignInCode } from '../accounts/codes';
import type { PlayerService } from '../players/player-service';
import { seatChange } from '../tables/seat-changes';
import type { Entry, EntryRequest } from './entry-service';
import { requireEntrant } from './lookups';
import { openGameIds } from './progress';
import type { Entrant, Tournament } from './tournament';
import type { TournamentCommand, TournamentRepository } from './tournament-repository';

const CODE_GROUPS = 3;
/** A class list is printed some days before its lesson. */
const CODE_LIFE_MS = 7 * DAY_MS;

function hashOf(code: string): string {
  return hashCode(code).toString('hex');
}

function badCode(): Refusal {
  const causes = 'It is mistyped, has been used or has expired.';
  return new Refusal('bad-credentials', `That code leads to no entry here. ${causes} Ask the director for another.`);
}

function entrantWith({ entrants }: Tournament, hash: string): Entrant {
  const entrant = entrants.find(({ code }) => code?.hash === hash);
  if (!entrant) throw badCode();
  return entrant;
}

export class EntryCodeService {
  constructor(
    private readonly repository: TournamentRepository,
    private readonly players: PlayerService,
  ) {}

  /** It replaces the entry's last code. */
  issue(command: TournamentCommand<SignInCode>, entrantId: string): Promise<SignInCode> {
    return this.repository.update(command, {
      check(tournament) {
        authorizeDirector(command.player, tournament, 'make a code for an entrant');
        return [];
      },
      decide(transaction) {
        const entrant = requireEntrant(transaction.tournament, entrantId);
        if (entrant.level) throw invalidField('entrantId', 'is that of a computer, which needs no code');
        if (entrant.isErased) throw invalidField('entrantId', 'is that of a deleted player, who cannot come back');
        const [code, expiresAt] = [newCode(CODE_GROUPS), transaction.now + CODE_LIFE_MS];
        transaction.requireRoom();
        transaction.add({ type: 'entrant-changed', entrant: { ...entrant, code: { hash: hashOf(code), expiresAt } } });
        if (!entrant.isUnclaimed) transaction.recordAct({ type: 'code-issued', entrants: [entrantId] });
        return { code, expiresAt };
      },
    });
  }

  /** The caller gets the entry and its seat, and whoever held them loses them. */
  claim(command: TournamentCommand<Entry>, code: string, { bot, level }: EntryRequest): Promise<Entry> {
    if (level) throw invalidField('level', 'cannot be given together with "code"');
    const hash = hashOf(code);
    return this.repository.update(command, {
      check: (tournament) => openGameIds(tournament, entrantWith(tournament, hash).id),
      decide: async (transaction) => {
        const { tournament, stores, now } = transaction;
        const old = entrantWith(tournament, hash);
        if (now >= (old.code?.expiresAt ?? 0)) throw badCode();
        authorizeClaim(command.player, tournament, old);
        const { id, name, isWithdrawn } = old;
        const { player, save } = this.players.callerOrNew(command.player, name);
        await save(stores);
        const entrant = { id, name, isWithdrawn, playerId: player.id, bot: bot ?? old.bot };
        transaction.add({ type: 'entrant-changed', entrant });
        if (player.id === old.playerId) return { entrant, player };
        // A bar goes with the entry, whoever holds it.
        const isBarred = tournament.barredIds.includes(old.playerId ?? '');
        if (isBarred !== tournament.barredIds.includes(player.id)) {
          transaction.add({ type: 'player-barred', playerId: player.id, isBarred });
        }
        if (!old.isUnclaimed) transaction.recordAct({ type: 'entry-claimed', entrants: [id] });
        const occupant = { kind: 'human', name, playerId: player.id, handle: player.handle, bot: entrant.bot } as const;
        await transaction.changeGame(openGameIds(tournament, id).at(0), ({ seats }) => [
          seatChange(
            seats.findIndex((seat) => seat.kind === 'human' && seat.playerId === old.playerId),
            occupant,
          ),
        ]);
        return { entrant, player };
      },
    });
  }
}
