/** Who may do what in a game. Only the policies refuse a caller with `forbidden` or `hidden-information`. */
import { isMove } from '../../rules/state/events';
import { parseOption } from '../../util/options';
import { Refusal, type RefusalCode } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { Game } from '../games/game';
import { seatOption } from '../games/options';
import { NEEDS_TOKEN, type Caller } from '../players/player';
import { fitsJoinCode } from '../tables/join-code';
import {
  defaultSeat,
  directs,
  hasPartIn,
  holds,
  isComputersOnly,
  owns,
  seatsHeld,
  seatsKeptFor,
  seatsWithVisibleRacks,
  visibilityFor,
} from './seats';

/** What a request names besides the game. */
export interface ActDetails {
  readonly seat?: number;
  readonly joinCode?: string;
  /** The table's owner, or someone who sits there, has blocked the caller. */
  readonly isBlocked?: boolean;
  /** The caller played in the game that this is a rematch of. */
  readonly isReturning?: boolean;
  /** The player who asked for a review, if they had a token. */
  readonly askerId?: string;
}

type Denial = readonly [code: RefusalCode, detail: string];
type Condition = (caller: Caller, game: Game, details: ActDetails) => Denial | undefined;

function unless(isMet: boolean, detail: string, code: RefusalCode = 'forbidden'): Denial | undefined {
  return isMet ? undefined : [code, detail];
}

const isMember: Condition = (caller, game) =>
  unless(
    seatsWithVisibleRacks(game, caller).length > 0,
    'You have no seat in this game. Join it, or use the token that came with it.',
  );

const holdsSeat: Condition = (caller, game, { seat }) => {
  const held = seatsHeld(game, caller);
  if (held.length > 0)
    return seat === undefined || held.includes(seat) ? undefined : ['forbidden', `Seat ${seat} is not yours.`];
  return (
    isMember(caller, game, {}) ?? [
      'forbidden',
      'Only computers have seats in this game. Move them with /computer-move.',
    ]
  );
};

const holdsSeatOrFreesIt: Condition = (caller, game, details) =>
  details.seat !== undefined && owns(caller, game) ? undefined : holdsSeat(caller, game, details);

const knowsJoinCode: Condition = (caller, game, { joinCode, isReturning = false }) => {
  const isKnown = isReturning || hasPartIn(game, caller);
  const cause = joinCode ? "That is not this table's join code." : 'This table needs its join code.';
  return unless(isKnown || fitsJoinCode(game.table?.joinCodeHash, joinCode), `${cause} Ask the table's owner for it.`);
};

const isNotBanned: Condition = (caller, { bannedIds }) =>
  unless(
    !caller || !bannedIds.includes(caller.id),
    "The table's owner has removed you, so you cannot sit down here again.",
  );

const isNotBlocked: Condition = (caller, game, { isBlocked }) =>
  unless(!isBlocked || seatsHeld(game, caller).length > 0, 'A player at this table has blocked you.');

const RATED_NEEDS_ACCOUNT = 'Only accounts play rated games. Make one, and you keep your games.';

const hasAccountIfRated: Condition = (caller, { rated }) =>
  unless(!rated || caller?.handle !== undefined, RATED_NEEDS_ACCOUNT, 'account-required');

const isInvited: Condition = (caller, game) =>
  unless(seatsKeptFor(game, caller).length > 0, 'No seat at this table is kept for you.');

const hasPart: Condition = (caller, game) => unless(hasPartIn(game, caller), 'This game is not in your list.');

const isTable: Condition = (_caller, { table }) =>
  unless(table !== undefined, 'Only a table has a rematch. Start a new game instead.');

const isNotUnderFairPlay: Condition = (_caller, { table, state }) =>
  unless(
    !table?.fairPlay || state.status === 'finished',
    'Under fair play, nobody has a CGP line before the game ends.',
    'hidden-information',
  );

const seesRack: Condition = (caller, game, { seat }) =>
  seat === undefined || visibilityFor(game, caller).seats.includes(seat)
    ? undefined
    : ['hidden-information', `The rack of seat ${seat} is hidden from you until the game has finished.`];

function seesEveryRack(what: string): Condition {
  return (caller, game) => {
    if (game.state.status === 'finished') return undefined;
    if (!caller) return ['unauthorized', NEEDS_TOKEN];
    const who = game.table ? 'at a table nobody' : 'only the owner';
    const detail = `${what} shows every rack, so ${who} has it before the game ends.`;
    return unless(owns(caller, game) && !game.table, detail, 'hidden-information');
  };
}

function notAtTable(detail: string): Condition {
  return (_caller, { table }) => unless(!table, detail);
}

function notInTournament(detail: string): Condition {
  return (_caller, { tournament }) => unless(!tournament, detail);
}

const isDirector: Condition = (caller, game) =>
  unless(
    directs(caller, game.tournament),
    "Only a tournament's director may pause and resume, and only the games of that tournament.",
  );

function notManual(detail: string): Condition {
  return (_caller, { manual }) => unless(!manual, detail);
}

const isManual: Condition = (_caller, { manual }) =>
  unless(manual, 'Only a manual game is finished by hand. This one ends by its rules, or when a seat resigns.');

const hasNotShuffledAtTable: Condition = (_caller, { table, events, state }) => {
  const last = events.findLast((event) => event.type === 'shuffle' || isMove(event));
  const hasShuffled = last?.type === 'shuffle' && last.onTurn === state.toMove;
  return unless(!table || !hasShuffled, 'At a table, you may shuffle once in a turn.');
};

const hasOnlyComputers: Condition = (_caller, game) =>
  unless(isComputersOnly(game), 'Only a game of computers alone can be played to its end. Use /computer-move.');

const isOwner: Condition = (caller, game) =>
  unless(owns(caller, game), 'Only the player who made a game may delete it.');

/** The owner may not take a game away from others who are playing it, or have played it. */
const affectsNoGuest: Condition = (caller, { seats, state }) =>
  unless(
    state.status === 'waiting' || seats.every((seat) => seat.kind !== 'human' || holds(caller, seat)),
    'Other players hold seats in this game, so it can no longer be deleted.',
  );

const askedForReview: Condition = (caller, _game, { askerId }) =>
  unless(askerId === undefined || askerId === caller?.id, 'Only the player who asked for a review may delete it.');

/** An act needs all its conditions. Anyone may read a game, its history and its stream, as `visibilityFor` allows. */
const POLICY = {
  join: [isNotBanned, isNotBlocked, knowsJoinCode, hasAccountIfRated],
  decline: [isInvited],
  rematch: [isTable, holdsSeat],
  archive: [hasPart],
  ready: [holdsSeat],
  leave: [
    notInTournament('A seat in a tournament stays with its entrant. To give it up, withdraw from the tournament.'),
    holdsSeatOrFreesIt,
  ],
  /** To pause, and to resume. */
  pause: [isDirector],
  /** To send it, and to read it. */
  chat: [holdsSeat],
  /** To play, exchange, pass, challenge or resign. */
  'take-turn': [holdsSeat],
  undo: [notAtTable('There is no undo at a table.'), holdsSeat],
  finish: [holdsSeat, isManual],
  shuffle: [isMember, notManual('A manual game has no bag to shuffle.')],
  'shuffle-out-of-turn': [notAtTable('At a table, you may shuffle only on your turn.')],
  'shuffle-this-turn': [hasNotShuffledAtTable],
  'move-computer': [isMember, notManual('No computer moves in a manual game. Fork it to play on.')],
  'choose-level': [notAtTable('At a table, a computer plays at its own level.')],
  'delegate-turn': [notAtTable('At a table, the computer does not move for you.')],
  'play-all': [isMember, hasOnlyComputers],
  'read-rack': [isMember, seesRack],
  hint: [
    isMember,
    notAtTable('There are no hints at a table.'),
    notManual('A manual game has no rack to give hints for.'),
  ],
  review: [seesEveryRack('A review')],
  'delete-review': [askedForReview],
  export: [seesEveryRack('An export')],
  fork: [seesEveryRack('A fork')],
  /** The free text of an imported file may tell of racks. */
  'read-comments': [seesEveryRack('A comment')],
  /** A CGP line leaves out what the caller may not see. */
  'export-position': [isNotUnderFairPlay],
  delete: [notInTournament("A tournament's game cannot be deleted."), isOwner, affectsNoGuest],
} satisfies Record<string, readonly Condition[]>;

export type Act = keyof typeof POLICY;

function denialOf(caller: Caller, game: Game, act: Act, details: ActDetails): Denial | undefined {
  for (const condition of POLICY[act]) {
    const denial = condition(caller, game, details);
    if (denial) return denial;
  }
  return undefined;
}

export function may(caller: Caller, game: Game, act: Act): boolean {
  return denialOf(caller, game, act, {}) === undefined;
}

export function authorize(caller: Caller, game: Game, act: Act, details: ActDetails = {}): void {
  if (details.seat !== undefined) parseOption('seat', seatOption(game.seats.length), details.seat);
  const denial = denialOf(caller, game, act, details);
  if (denial) throw new Refusal(...denial);
}

/** Also gives the seat that the act is for: the one named, or else the caller's likeliest, among `preferred` if they have any. */
export function authorizeSeat(
  caller: Caller,
  game: Game,
  act: Act,
  seat?: number,
  preferred: readonly number[] = [],
): number {
  authorize(caller, game, act, { seat });
  const own = seatsWithVisibleRacks(game, caller);
  const fitting = own.filter((each) => preferred.includes(each));
  return seat ?? defaultSeat(game, fitting.length > 0 ? fitting : own);
}

/** These two are for a game that is yet to be made. */
export function authorizeRatedTable(caller: Caller): void {
  if (caller?.handle === undefined) throw new Refusal('account-required', RATED_NEEDS_ACCOUNT);
}

export function authorizeInvitation(invitee: string, isBlocked: boolean): void {
  if (isBlocked) throw new Refusal('forbidden', `${quoted(invitee)} takes no invitations from you.`);
}
