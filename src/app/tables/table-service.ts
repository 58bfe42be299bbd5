import { requireActive } from '../../rules/moves/actions';
import { invalidField, Refusal } from '../../util/refusal';
import { isSameName, quoted, shortened } from '../../util/text';
import { authorize, authorizeSeat } from '../access/policy';
import { holds, seatsHeld, seatsKeptFor } from '../access/seats';
import { requireVersion, type Command, type Update, type VersionGuard } from '../games/command';
import { filledSeats, withEvents, type Game, type Seat, type TableEvent } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import type { TurnCommitter } from '../moves/turn-committer';
import type { Caller, Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import type { Recorder } from '../retries/recorder';
import { isBlockedAt } from './invitations';
import { requireOwnChangesLeft, requireRoomToFreeSeat } from './seat-change-limits';
import { changeSeats, seatChange } from './seat-changes';

export interface JoinRequest extends VersionGuard {
  readonly name?: string;
  readonly joinCode?: string;
  readonly bot?: boolean;
  /** Only a request for a rematch sets it. */
  readonly isReturning?: boolean;
}

export interface Joined {
  readonly game: Game;
  readonly player: Player;
}

function requireWaiting({ state }: Game, advice: string): void {
  if (state.status === 'waiting') return;
  requireActive(state);
  throw new Refusal('game-started', `The game has started. ${advice}`);
}

/** Those that are kept for the caller, or else the first that is open to anyone. */
function seatsToTake(game: Game, caller: Caller): number[] {
  const kept = seatsKeptFor(game, caller);
  if (kept.length > 0) return kept;
  const free = game.seats.findIndex((seat) => seat.kind === 'open' && !seat.invite);
  if (free >= 0) return [free];
  if (game.seats.some(({ kind }) => kind === 'open')) {
    throw new Refusal('seat-reserved', 'Every open seat here is kept for someone else, but anyone may watch.');
  }
  throw new Refusal('table-full', 'This game has no open seat, but anyone may watch it.');
}

function firstFreeName({ seats }: Game, names: readonly string[]): string {
  const name = names.find((each) => !filledSeats(seats).some((other) => isSameName(other.name, each)));
  if (name !== undefined) return name;
  throw new Refusal('name-taken', `Someone at this table is called ${quoted(names[0])}. Choose another name.`);
}

/** Sitting down, declining, getting ready and leaving: all that happens at a table before play begins. */
export class TableService {
  constructor(
    private readonly repository: GameRepository,
    private readonly players: PlayerService,
    private readonly turns: TurnCommitter,
  ) {}

  /** A player who has a seat already keeps it. A caller with no token becomes a player only if they get one. */
  join(gameId: string, caller: Caller, request: JoinRequest, record?: Recorder<Joined>): Promise<Joined> {
    return this.repository.run({ gameId, record, player: caller }, async (transaction) => {
      const { game, stores } = transaction;
      const given = request.name === undefined ? undefined : this.players.checkedName('name', request.name);
      if (given === undefined && !caller) throw invalidField('name', 'is required');
      const isBlocked = await isBlockedAt(stores, game, caller);
      authorize(caller, game, 'join', { joinCode: request.joinCode, isReturning: request.isReturning, isBlocked });
      requireVersion(game, request);
      if (caller && seatsHeld(game, caller).length > 0) return { game, player: caller };

      const { player, save } = this.players.callerOrNew(caller, given);
      const changes: TableEvent[] = [];
      for (const [index, seat] of seatsToTake(game, caller).entries()) {
        const names = given !== undefined && index === 0 ? [given] : this.usualNames(player, game.seats[seat]);
        const name = firstFreeName(withEvents(game, changes), names);
        const { id: playerId, handle } = player;
        changes.push(seatChange(seat, { kind: 'human', name, playerId, handle, bot: request.bot }));
      }
      requireOwnChangesLeft(game, caller);
      await save(stores);
      return { game: await transaction.append(changes), player };
    });
  }

  decline(command: Command): Promise<Update> {
    return this.changeSeats(command, (game) => {
      authorize(command.player, game, 'decline');
      requireVersion(game, command);
      return game.seats.flatMap((open, seat) =>
        open.kind === 'open' && open.invite?.playerId === command.player.id
          ? { type: 'invitation-declined', seat, invite: open.invite }
          : [],
      );
    });
  }

  /** Sets every seat that the caller holds. */
  ready(command: Command, ready: boolean): Promise<Update> {
    return this.changeSeats(command, (game) => {
      authorize(command.player, game, 'ready');
      requireVersion(game, command);
      requireWaiting(game, 'Everyone was ready.');
      const changes = seatsHeld(game, command.player).flatMap((seat) => {
        const occupant = game.seats[seat];
        const isChanged = occupant.kind === 'human' && (occupant.ready ?? false) !== ready;
        return isChanged ? seatChange(seat, { ...occupant, ready }) : [];
      });
      if (!ready && changes.length > 0) requireOwnChangesLeft(game, command.player);
      return changes;
    });
  }

  /** `ban` holds only for another player, whose seat nobody but the owner may free. Freeing a kept seat withdraws its invitation. */
  leave(command: Command, namedSeat?: number, ban = false): Promise<Update> {
    return this.changeSeats(command, (game) => {
      const seat = authorizeSeat(command.player, game, 'leave', namedSeat);
      requireVersion(game, command);
      requireWaiting(game, 'To leave it now, resign.');
      const occupant = game.seats[seat];
      if (occupant.kind === 'open') return occupant.invite ? [seatChange(seat, { kind: 'open' })] : [];
      requireRoomToFreeSeat(game, command.player);
      const freed = seatChange(seat, { kind: 'open' });
      const isBanned = ban && occupant.kind === 'human' && !holds(command.player, occupant);
      return isBanned ? [freed, { type: 'player-banned', playerId: occupant.playerId }] : [freed];
    });
  }

  /** What a player who gives no name would go by, the best first. */
  private usualNames({ name, handle }: Player, seat: Seat): string[] {
    const inLastGame = seat.kind === 'open' ? seat.invite?.name : undefined;
    return [inLastGame, name, handle && shortened(handle, this.players.maxNameLength)].filter(
      (each) => each !== undefined,
    );
  }

  /** A deadline that has passed comes first, so a `ready` is late whether or not its timer has fired. */
  private changeSeats(command: Command, changesTo: (game: Game) => readonly TableEvent[]): Promise<Update> {
    return this.turns.run(command, async (transaction) => {
      await changeSeats(transaction, changesTo(transaction.game));
      return { game: transaction.game, turns: [] };
    });
  }
}
