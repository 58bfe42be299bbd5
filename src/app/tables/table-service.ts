import { shuffled } from '../../core/random';
import { requireActive } from '../../rules/moves/actions';
import { rulesFor } from '../../rules/setup';
import { dealRacks, startGame } from '../../rules/state/opening';
import { invalidField, Refusal } from '../../util/refusal';
import { isSameName, quoted } from '../../util/text';
import { authorize, authorizeSeat } from '../access/policy';
import { holds, seatsHeld } from '../access/seats';
import { requireVersion, type Command, type Update, type VersionGuard } from '../games/command';
import { filledSeats, withEvents, type Game, type LoggedEvent, type Seat, type TableEvent } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import { randomFor } from '../games/randomness';
import type { Caller, Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import type { Recorder } from '../retries/recorder';
import { requireOwnChangesLeft, requireRoomToFreeSeat } from './seat-change-limits';

export interface JoinRequest extends VersionGuard {
  readonly name?: string;
  readonly joinCode?: string;
  readonly bot?: boolean;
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

function seatChange(seat: number, occupant: Seat): TableEvent {
  return { type: 'seat-changed', seat, occupant };
}

/** The events that start the game, if the table has waited long enough. */
function startEvents({ table, seats, seed, state }: Game, clockZero: number): LoggedEvent[] {
  const filled = filledSeats(seats);
  const humans = filled.filter((seat) => seat.kind === 'human');
  if (!table || filled.length < table.minSeats || humans.length === 0 || humans.some(({ ready }) => !ready)) return [];
  const setup = {
    ...state.setup,
    seatCount: filled.length,
    rules: rulesFor(state.setup.variant, table.rules, filled.length),
  };
  const order = table.randomOrder ? shuffled(filled, randomFor(seed, 'seating')) : filled;
  return [{ type: 'seated', seats: order, setup, clockZero }, ...startGame(setup, dealRacks(setup, state.bag)).events];
}

/** Sitting down, getting ready and leaving: all that happens at a table before play begins. */
export class TableService {
  constructor(
    private readonly repository: GameRepository,
    private readonly players: PlayerService,
  ) {}

  /** A player who has a seat already keeps it. A caller with no token becomes a player only if they get one. */
  join(gameId: string, caller: Caller, request: JoinRequest, record?: Recorder<Joined>): Promise<Joined> {
    return this.repository.run({ gameId, record, player: caller }, async (transaction) => {
      const { game } = transaction;
      const name = request.name === undefined ? caller?.name : this.players.checkedName('name', request.name);
      if (name === undefined) throw invalidField('name', 'is required');
      authorize(caller, game, 'join', { joinCode: request.joinCode });
      requireVersion(game, request);
      if (caller && seatsHeld(game, caller).length > 0) return { game, player: caller };

      const seat = game.seats.findIndex(({ kind }) => kind === 'open');
      if (seat < 0) throw new Refusal('table-full', 'This game has no open seat, but anyone may watch it.');
      if (filledSeats(game.seats).some((other) => isSameName(other.name, name))) {
        throw new Refusal('name-taken', `Someone at this table is called ${quoted(name)}. Choose another name.`);
      }
      requireOwnChangesLeft(game, caller);
      const { player, save } = this.players.callerOrNew(caller, name);
      await save?.(transaction.stores);
      const sat = seatChange(seat, { kind: 'human', name, playerId: player.id, bot: request.bot });
      return { game: await transaction.append([sat]), player };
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

  /** `ban` holds only for another player, whose seat nobody but the owner may free. */
  leave(command: Command, namedSeat?: number, ban = false): Promise<Update> {
    return this.changeSeats(command, (game) => {
      const seat = authorizeSeat(command.player, game, 'leave', namedSeat);
      requireVersion(game, command);
      requireWaiting(game, 'To leave it now, resign.');
      const occupant = game.seats[seat];
      if (occupant.kind === 'open') return [];
      requireRoomToFreeSeat(game, command.player);
      const freed = seatChange(seat, { kind: 'open' });
      const isBanned = ban && occupant.kind === 'human' && !holds(command.player, occupant);
      return isBanned ? [freed, { type: 'player-banned', playerId: occupant.playerId }] : [freed];
    });
  }

  /** Starts the game too, if the changes complete the table. */
  private changeSeats(command: Command, changesTo: (game: Game) => readonly TableEvent[]): Promise<Update> {
    return this.repository.run(command, async (transaction) => {
      const { game, uptime } = transaction;
      const changes = changesTo(game);
      if (changes.length > 0) await transaction.append([...changes, ...startEvents(withEvents(game, changes), uptime)]);
      return { game: transaction.game, turns: [] };
    });
  }
}
