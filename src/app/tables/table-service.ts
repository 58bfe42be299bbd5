import { shuffled } from '../../core/random';
import { requireActive } from '../../rules/moves/actions';
import { rulesFor } from '../../rules/setup';
import { dealRacks, startGame } from '../../rules/state/opening';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { actingSeat, owns, requireSeatNumber, seatsHeld } from '../access/policy';
import { requireVersion, type Command, type Update } from '../games/command';
import { filledSeats, withEvents, type Game, type LoggedEvent, type Seat, type TableEvent } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import { randomFor } from '../games/randomness';
import { isSameName } from '../games/seating';
import type { Caller, Player, PlayerService } from '../players/player-service';
import type { Uptime } from '../scheduling/uptime';
import { fitsJoinCode } from './join-code';

export interface JoinRequest {
  readonly name?: string;
  readonly joinCode?: string;
  readonly bot?: boolean;
  readonly expectedVersion?: number;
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
    private readonly uptime: Uptime,
  ) {}

  /** A player who has a seat already keeps it. A caller with no token becomes a player only if they get one. */
  join(gameId: string, caller: Caller, request: JoinRequest): Joined {
    const game = this.repository.get(gameId);
    const name = request.name === undefined ? caller?.name : this.players.checkedName('name', request.name);
    if (name === undefined) throw invalidField('name', 'is required');
    const isSeated = seatsHeld(game, caller).length > 0;
    if (!isSeated && !owns(caller, game) && !fitsJoinCode(game.table?.joinCodeHash, request.joinCode)) {
      const fault = request.joinCode ? "That is not this table's join code." : 'This table needs its join code.';
      throw new Refusal('forbidden', `${fault} Ask the table's owner for it.`);
    }
    requireVersion(game, request);
    if (caller && isSeated) return { game, player: caller };

    const seat = game.seats.findIndex(({ kind }) => kind === 'open');
    if (seat < 0) throw new Refusal('table-full', 'This game has no open seat, but anyone may watch it.');
    if (filledSeats(game.seats).some((other) => isSameName(other.name, name))) {
      throw new Refusal('name-taken', `Someone at this table is called ${quoted(name)}. Choose another name.`);
    }
    const { player, save } = this.players.enlist(caller, name);
    const sat = seatChange(seat, { kind: 'human', name, playerId: player.id, bot: request.bot });
    return { game: this.repository.commit(game, [sat], save), player };
  }

  /** Sets every seat that the caller holds. */
  ready(command: Command, ready: boolean): Update {
    const game = this.repository.get(command.gameId);
    actingSeat(game, command.player);
    requireVersion(game, command);
    requireWaiting(game, 'Everyone was ready.');
    const changes = seatsHeld(game, command.player).flatMap((seat) => {
      const occupant = game.seats[seat];
      return occupant.kind === 'human' && (occupant.ready ?? false) !== ready
        ? seatChange(seat, { ...occupant, ready })
        : [];
    });
    return this.change(game, changes);
  }

  leave(command: Command, namedSeat?: number): Update {
    const game = this.repository.get(command.gameId);
    requireSeatNumber(game, namedSeat);
    const isOwnersChoice = namedSeat !== undefined && owns(command.player, game);
    const seat = isOwnersChoice ? namedSeat : actingSeat(game, command.player, namedSeat);
    requireVersion(game, command);
    requireWaiting(game, 'To leave it now, resign.');
    return this.change(game, game.seats[seat].kind === 'open' ? [] : [seatChange(seat, { kind: 'open' })]);
  }

  private change(game: Game, changes: readonly TableEvent[]): Update {
    if (changes.length === 0) return { game, turns: [] };
    const start = startEvents(withEvents(game, changes), this.uptime.now());
    return { game: this.repository.commit(game, [...changes, ...start]), turns: [] };
  }
}
