import type { Level } from '../../bots/levels';
import { invalidField, Refusal } from '../../util/refusal';
import { directs } from '../access/seats';
import { authorizeDirector, authorizeEntry, authorizeWithdrawal } from '../access/tournament-policy';
import { MAX_ENTRANTS, MAX_ENTRIES } from '../limits';
import { DEFAULT_NAME, requirePlayer, type Caller, type Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import { unguessableId } from '../players/tokens';
import { freeName, namedAs, requireFreeName } from './entrant-names';
import { entryOf, requireEntrant, tournamentOver } from './lookups';
import { activeEntrants, openGameIds, statusOf } from './progress';
import type { Entrant } from './tournament';
import type { TournamentCommand, TournamentRepository } from './tournament-repository';
import type { TournamentTransaction } from './tournament-transaction';
import { withdraw } from './withdrawal';

export interface EntryRequest {
  readonly name?: string;
  readonly joinCode?: string;
  readonly bot?: boolean;
  readonly level?: Level;
  /** The director enters as a player. */
  readonly self?: boolean;
}

export interface Entry {
  readonly entrant: Entrant;
  /** The caller. */
  readonly player: Player;
}

function admit(transaction: TournamentTransaction, entrant: Entrant, isOwnEntry: boolean): Entrant {
  const { tournament } = transaction;
  if (statusOf(tournament) === 'finished') throw tournamentOver();
  if (activeEntrants(tournament).length >= MAX_ENTRANTS) {
    throw new Refusal('tournament-full', `The tournament has its most entrants, ${MAX_ENTRANTS}.`);
  }
  if (tournament.entrants.length >= MAX_ENTRIES || (isOwnEntry && tournament.ownEntryCount >= MAX_ENTRIES)) {
    throw new Refusal('tournament-full', `The tournament has taken its most entries, ${MAX_ENTRIES}.`);
  }
  transaction.requireRoom();
  const admitted = { ...entrant, isWithdrawn: undefined };
  transaction.add({ type: 'entrant-changed', entrant: admitted, isOwnEntry });
  return admitted;
}

/** Entering a tournament, and leaving it. */
export class EntryService {
  constructor(
    private readonly repository: TournamentRepository,
    private readonly players: PlayerService,
  ) {}

  /** A player who has an entry gets the same one again. A caller with no token becomes a player only if they get in. */
  enter(command: TournamentCommand<Entry>, request: EntryRequest): Promise<Entry> {
    const { player: caller } = command;
    const name = request.name === undefined ? undefined : this.players.checkedName('name', request.name);
    return this.repository.update(command, {
      check(tournament) {
        if (request.level) authorizeDirector(caller, tournament, 'enter a computer');
        return [];
      },
      decide: async (transaction) => {
        if (request.self || !directs(caller, transaction.tournament)) {
          return this.enterCaller(transaction, caller, { ...request, name });
        }
        return { entrant: await this.enterAnother(transaction, { ...request, name }), player: requirePlayer(caller) };
      },
    });
  }

  withdraw(command: TournamentCommand<void>, entrantId: string): Promise<void> {
    const { player } = command;
    return this.repository.update(command, {
      check(tournament) {
        authorizeWithdrawal(player, tournament, requireEntrant(tournament, entrantId));
        return openGameIds(tournament, entrantId);
      },
      async decide(transaction) {
        const entrant = requireEntrant(transaction.tournament, entrantId);
        const { playerId, isWithdrawn, isUnclaimed } = entrant;
        if (isWithdrawn) return;
        await withdraw(transaction, entrant);
        if (playerId === player?.id) return;
        // Before the first round a removal is mostly a tidying up, such as of a silly name, and the player may try again.
        if (transaction.tournament.rounds.length === 0) return;
        if (playerId && !isUnclaimed) transaction.add({ type: 'player-barred', playerId, isBarred: true });
        transaction.recordAct({ type: 'entrant-removed', entrants: [entrantId] });
      },
    });
  }

  private async enterCaller(transaction: TournamentTransaction, caller: Caller, request: EntryRequest): Promise<Entry> {
    const { tournament, stores } = transaction;
    if (request.level) throw invalidField('level', 'cannot be given together with "self"');
    const isBlocked = caller !== undefined && (await stores.blocks.has(tournament.directorId, caller.id));
    authorizeEntry(caller, tournament, isBlocked, request.joinCode);
    const held = entryOf(tournament, caller?.id);
    const { player, save } = this.players.callerOrNew(caller, request.name);
    await save(stores);
    if (held) return { entrant: held.isWithdrawn ? admit(transaction, held, true) : held, player };
    if (request.name === undefined && player.name === DEFAULT_NAME) throw invalidField('name', 'is required');
    const name = request.name ?? player.name;
    if (statusOf(tournament) !== 'finished') requireFreeName(tournament, name);
    return {
      entrant: admit(transaction, { id: unguessableId(), name, playerId: player.id, bot: request.bot }, true),
      player,
    };
  }

  /** The name of an entrant who has withdrawn brings them back. */
  private async enterAnother(transaction: TournamentTransaction, request: EntryRequest): Promise<Entrant> {
    const { tournament } = transaction;
    const known = request.name === undefined ? undefined : namedAs(tournament, request.name);
    if (known?.isErased) throw invalidField('name', 'is that of a deleted player, who cannot come back');
    const isBack = known?.isWithdrawn && (request.level ?? known.level) === known.level;
    const entrant = admit(transaction, isBack ? known : await this.newEntrant(transaction, request), false);
    const { id, playerId } = entrant;
    if (isBack && playerId) transaction.add({ type: 'player-barred', playerId, isBarred: false });
    if (tournament.rounds.length > 0) transaction.recordAct({ type: 'entrant-added', entrants: [id] });
    return entrant;
  }

  private async newEntrant(
    { tournament, stores, now }: TournamentTransaction,
    { name, level, bot }: EntryRequest,
  ): Promise<Entrant> {
    const id = unguessableId();
    if (name !== undefined) requireFreeName(tournament, name);
    if (level) {
      if (tournament.overTheBoard) throw invalidField('level', 'is for tables: a computer cannot play over the board');
      const stem = level.charAt(0).toUpperCase() + level.slice(1);
      return { id, name: name ?? freeName(tournament, stem, this.players.maxNameLength), level };
    }
    if (name === undefined) throw invalidField('name', 'is required, unless you give a "level" or "self"');
    if (tournament.overTheBoard) return { id, name, isUnclaimed: true };
    // A seat needs a player. This one has no token, so only the entry's code leads to the seat.
    const playerId = unguessableId();
    await stores.players.add({ id: playerId, name }, now);
    return { id, name, playerId, bot, isUnclaimed: true };
  }
}
