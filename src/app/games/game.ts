/** A game as the server holds it: the rules' state, and who sits where. All of it follows from the game's log. */
import type { Level } from '../../bots/levels';
import type { GcgHeader } from '../../formats/game-record';
import type { LexiconRef } from '../../lexicon/lexicon';
import { withMissingRules, type RuleChoices } from '../../rules/presets';
import type { Setup } from '../../rules/setup';
import { EventLog } from '../../rules/state/event-log';
import { isTurn, type RulesEvent } from '../../rules/state/events';
import { applyEvents, type Outcome } from '../../rules/state/replay';
import { initialState, type GameState } from '../../rules/state/state';
import { withHandle, withoutIdentity } from './seat-identity';

export interface HumanSeat {
  readonly kind: 'human';
  readonly name: string;
  readonly playerId: string;
  /** Left out for a guest. */
  readonly handle?: string;
  readonly bot?: boolean;
  /** It counts only while the table waits. */
  readonly ready?: boolean;
  readonly ratingChange?: number;
}

/** Whom an open seat is kept for. */
export interface Invite {
  readonly playerId: string;
  /** Left out for a guest, whom only a rematch can invite. */
  readonly handle?: string;
  /** In a rematch: what they went by in the last game. */
  readonly name?: string;
}

export interface OpenSeat {
  readonly kind: 'open';
  readonly name?: undefined;
  readonly invite?: Invite;
}

export type FilledSeat = HumanSeat | { readonly kind: 'computer'; readonly name: string; readonly level: Level };
export type Seat = FilledSeat | OpenSeat;

/** What a game with open seats was set up with. */
export interface TableSettings {
  readonly listed: boolean;
  readonly joinCodeHash?: string;
  readonly minSeats: number;
  readonly randomOrder: boolean;
  readonly rated?: boolean;
  readonly fairPlay?: boolean;
  /** As they were asked for, since some defaults depend on how many sit down. */
  readonly rules: RuleChoices;
}

/** The tournament that a table was made for. */
export interface TournamentTable {
  readonly id: string;
  readonly name: string;
  readonly directorId: string;
  readonly round: number;
  /** How long the table waits for its people to get ready. */
  readonly noShowMs?: number;
}

/** The first event of every log. Like all events it is stored as it is, so a change needs a migration. */
export interface GameCreated {
  readonly type: 'created';
  /** At a tournament's table it is the tournament's id, so that no player has an owner's rights. */
  readonly ownerId: string;
  readonly lexicon: LexiconRef;
  readonly setup: Setup;
  readonly seats: readonly Seat[];
  readonly seed?: number;
  readonly fixedDraw: boolean;
  readonly comments: readonly string[];
  readonly heading?: GcgHeader;
  /** Only a shared game has one. */
  readonly table?: TableSettings;
  readonly tournament?: TournamentTable;
  /** For a table that is a fork: the rules' events that it begins with, once everyone has sat down. */
  readonly opening?: readonly RulesEvent[];
  readonly autoplay?: boolean;
  readonly manual?: boolean;
  /** Whose share of the workers its computers use when they move unasked. */
  readonly addressGroup?: number;
  /** The uptime from which the state's `elapsedMs` counts, and a waiting table's `noShowMs`. */
  readonly clockZero?: number;
}

/** What is left of the rules' events after an undo. Those that it takes back stay in the log. */
export interface Undo {
  readonly type: 'undone';
  readonly eventCount: number;
  readonly turnCount: number;
  /** The game's version with this change. */
  readonly version: number;
}

export type TableEvent =
  | { readonly type: 'seat-changed'; readonly seat: number; readonly occupant: Seat }
  | { readonly type: 'player-banned'; readonly playerId: string }
  | { readonly type: 'invitation-declined'; readonly seat: number; readonly invite: Invite }
  /** What the result added to each seat's rating. */
  | { readonly type: 'rated'; readonly changes: readonly number[] }
  | { readonly type: 'rematch-made'; readonly gameId: string }
  | { readonly type: 'account-made'; readonly playerId: string; readonly handle: string }
  /** From here on, the game shows neither the player's name nor their handle. */
  | { readonly type: 'player-erased'; readonly playerId: string }
  | { readonly type: 'clock-resumed'; readonly clockZero: number }
  /** The computer on turn leaves people until this uptime to challenge, and its own time starts only then. */
  | { readonly type: 'window-opened'; readonly end: number }
  /** The game's time stands still at this uptime. */
  | { readonly type: 'paused'; readonly at: number }
  /** Every time in the game is put off by as far as this uptime is from that of the pause. */
  | { readonly type: 'resumed'; readonly at: number }
  /** The wait is over. The rules' events begin afresh, for this many seats, with the `turnCount` turns of any `opening`. */
  | {
      readonly type: 'seated';
      readonly seats: readonly Seat[];
      readonly setup: Setup;
      readonly clockZero: number;
      readonly turnCount?: number;
    };

export type LoggedEvent = TableEvent | RulesEvent | Undo;
export type GameLog = readonly [GameCreated, ...LoggedEvent[]];

export interface GameMetadata {
  readonly id: string;
  readonly version: number;
  readonly createdAt: number;
}

export interface GameTimes {
  readonly updatedAt: number;
  /** When each turn was made. An imported turn has no time. */
  readonly turnTimes: readonly (number | undefined)[];
}

export interface Game extends GameMetadata, GameTimes, Outcome, Omit<GameCreated, 'type' | 'setup'> {
  readonly autoplay: boolean;
  readonly manual: boolean;
  readonly rated: boolean;
  /** Oldest first. */
  readonly undos: readonly Undo[];
  readonly rematchId: string | undefined;
  readonly clockZero: number;
  /** The `end` of the challenge window, if the newest play was given one. */
  readonly windowEnd: number | undefined;
  readonly isPaused: boolean;
  /** The uptime at which it was paused, if it is. */
  readonly pausedAt: number | undefined;
  /** The players who may not sit down again. */
  readonly bannedIds: readonly string[];
  readonly erasedIds: readonly string[];
  /** How often each player has sat down or switched Ready. */
  readonly seatChanges: ReadonlyMap<string, number>;
  /** The length of its log as JSON. */
  readonly storedBytes: number;
}

/** These move no game up in a list, and keep none from expiring. */
function isBookkeeping({ type }: LoggedEvent): boolean {
  return type === 'account-made' || type === 'player-erased' || type === 'rematch-made';
}

function initialStateFor(stored: Setup): GameState {
  return initialState({ ...stored, rules: withMissingRules(stored.rules, stored.seatCount) });
}

function withChangeBy(seatChanges: Game['seatChanges'], occupant: Seat): Game['seatChanges'] {
  if (occupant.kind !== 'human') return seatChanges;
  return new Map(seatChanges).set(occupant.playerId, (seatChanges.get(occupant.playerId) ?? 0) + 1);
}

export function withEvents(game: Game, added: readonly LoggedEvent[]): Game {
  let { seats, clockZero, windowEnd, pausedAt, bannedIds, erasedIds, seatChanges, rematchId, undos } = game;
  let log = new EventLog(game);
  for (const event of added) {
    if (event.type === 'seat-changed') {
      seats = seats.with(event.seat, event.occupant);
      seatChanges = withChangeBy(seatChanges, event.occupant);
    } else if (event.type === 'player-banned') bannedIds = [...bannedIds, event.playerId];
    else if (event.type === 'invitation-declined') seats = seats.with(event.seat, { kind: 'open' });
    else if (event.type === 'rated') seats = seats.map((seat, at) => ({ ...seat, ratingChange: event.changes[at] }));
    else if (event.type === 'rematch-made') rematchId = event.gameId;
    else if (event.type === 'account-made') seats = withHandle(seats, event.playerId, event.handle);
    else if (event.type === 'player-erased') {
      seats = withoutIdentity(seats, event.playerId);
      erasedIds = [...erasedIds, event.playerId];
    } else if (event.type === 'clock-resumed') ({ clockZero } = event);
    else if (event.type === 'window-opened') {
      windowEnd = event.end;
      clockZero = event.end - log.state.elapsedMs;
    } else if (event.type === 'paused') pausedAt = event.at;
    else if (event.type === 'resumed') {
      // It is negative if a restart has set the uptime back, since none is saved while no game is due.
      const pausedMs = event.at - (pausedAt ?? event.at);
      clockZero += pausedMs;
      if (windowEnd !== undefined) windowEnd += pausedMs;
      pausedAt = undefined;
    } else if (event.type === 'seated') {
      ({ seats, clockZero } = event);
      log = new EventLog(applyEvents(initialStateFor(event.setup), game.opening ?? []));
    } else if (event.type === 'undone') {
      log.truncate(event.eventCount);
      undos = [...undos, event];
      windowEnd = undefined;
    } else {
      log.add(event);
      if (event.type === 'play') windowEnd = undefined;
      else if (event.type === 'finish') pausedAt = undefined;
    }
  }
  const { state, events } = log;
  const isPaused = pausedAt !== undefined;
  return {
    ...game,
    seats,
    state,
    events,
    clockZero,
    windowEnd,
    isPaused,
    pausedAt,
    bannedIds,
    erasedIds,
    seatChanges,
    rematchId,
    undos,
  };
}

export function timesAfter(
  times: GameTimes,
  changes: readonly { readonly events: readonly LoggedEvent[]; readonly at: number }[],
): GameTimes {
  const turnTimes = [...times.turnTimes];
  for (const { events, at } of changes) {
    for (const event of events) {
      if (event.type === 'undone' || event.type === 'seated') turnTimes.length = event.turnCount ?? 0;
      else if (isTurn(event as RulesEvent)) turnTimes.push(at);
    }
  }
  return {
    turnTimes,
    updatedAt: changes.findLast(({ events }) => !events.every(isBookkeeping))?.at ?? times.updatedAt,
  };
}

/** The game's next version. `bytes` is the length of the events as JSON. */
export function withChange(game: Game, events: readonly LoggedEvent[], bytes: number, at: number): Game {
  const size = { version: game.version + 1, storedBytes: game.storedBytes + bytes };
  return Object.assign(withEvents(game, events), size, timesAfter(game, [{ events, at }]));
}

/** From its first change alone. */
export function gameFromLog(metadata: GameMetadata & Pick<Game, 'storedBytes'>, [created, ...events]: GameLog): Game {
  const start = {
    ownerId: created.ownerId,
    lexicon: created.lexicon,
    seats: created.seats,
    seed: created.seed,
    fixedDraw: created.fixedDraw,
    comments: created.comments,
    heading: created.heading,
    table: created.table,
    tournament: created.tournament,
    opening: created.opening,
    autoplay: created.autoplay ?? false,
    manual: created.manual ?? false,
    undos: [],
    addressGroup: created.addressGroup,
    clockZero: created.clockZero ?? 0,
    events: [],
    state: initialStateFor(created.setup),
    windowEnd: undefined,
    isPaused: false,
    pausedAt: undefined,
    rated: created.table?.rated ?? false,
    rematchId: undefined,
    bannedIds: [],
    erasedIds: [],
    updatedAt: metadata.createdAt,
    turnTimes: events.filter((event) => isTurn(event as RulesEvent)).map(() => undefined),
    seatChanges: new Map<string, number>(),
  };
  return withEvents({ ...metadata, ...start }, events);
}

export function filledSeats(seats: readonly Seat[]): FilledSeat[] {
  return seats.filter((seat) => seat.kind !== 'open');
}

export function seatedIdsOf({ seats }: Pick<Game, 'seats'>): string[] {
  return [...new Set(seats.flatMap((seat) => (seat.kind === 'human' ? seat.playerId : [])))];
}

export function invitedIdsOf({ seats }: Pick<Game, 'seats'>): string[] {
  return [...new Set(seats.flatMap((seat) => (seat.kind === 'open' && seat.invite ? seat.invite.playerId : [])))];
}

/** The players whose list has the game: its owner, unless that is a tournament, and those who sit there or are invited. */
export function memberIdsOf(game: Pick<Game, 'ownerId' | 'tournament' | 'seats'>): string[] {
  const ownerIds = game.tournament ? [] : [game.ownerId];
  return [...new Set([...ownerIds, ...seatedIdsOf(game), ...invitedIdsOf(game)])];
}
