/** A new game as its form holds it, and the request that this comes to. */
import type { Level, NewGameRequest, Preset, SeatRequest } from '../../client/api';
import { needsAutoplay } from '../../client/seats';
import { DAY_MS, MINUTE_MS } from '../durations';
import { parseMultipliers } from './multipliers';
import { withNames } from './seat-names';

export type ModeName = 'computer' | 'solo' | 'hot-seat' | 'watch' | 'strip' | 'table';

export interface FormSeat {
  readonly who: 'human' | 'open' | Level;
  readonly name?: string;
  /** The handle that an open seat is kept for. */
  readonly invite?: string;
}

export interface ModeDetails {
  readonly title: string;
  readonly blurb: string;
  /** The seats to begin with, after the player's own. */
  readonly seats: readonly FormSeat[];
  readonly fewest: number;
  readonly most: number;
  /** What a seat may be besides a computer. */
  readonly person?: 'human' | 'open';
}

export interface NewGameForm {
  readonly mode: ModeName;
  readonly seats: readonly FormSeat[];
  readonly preset: Preset;
  /** Empty for the server's default, here and in `layout`. */
  readonly lexicon: string;
  readonly layout: string;
  readonly tileSet?: string;
  readonly multipliers: string;
  /** For the whole game. Empty for no limit, here and in `moveMinutes`. */
  readonly minutes: string;
  /** Undefined until the player has chosen. */
  readonly moveMinutes?: string;
  readonly randomOrder: boolean;
  readonly listed: boolean;
  readonly waitsForAll: boolean;
  readonly title: string;
  readonly rated: boolean;
  readonly fairPlay: boolean;
}

export interface NewGameFormProps {
  readonly plan: NewGameForm;
  readonly change: (changes: Partial<NewGameForm>) => void;
}

/** Stands among the layouts, whose ids have no spaces. */
export const STRIP = 'a strip';

const BEGINNER: FormSeat = { who: 'easy' };
const OVERTIME_MINUTES = 10;
/** Whoever takes a free seat is there to play, but a friend who is invited may be anywhere. */
const USUAL_MOVE_MINUTES = { free: 10, invited: (3 * DAY_MS) / MINUTE_MS };

export const MODES: Readonly<Record<ModeName, ModeDetails>> = {
  computer: { title: 'Computer', blurb: 'Easy to expert', seats: [BEGINNER], fewest: 1, most: 1 },
  table: {
    title: 'Online table',
    blurb: 'Invite friends',
    seats: [{ who: 'open' }],
    fewest: 1,
    most: 3,
    person: 'open',
  },
  'hot-seat': {
    title: 'Hot seat',
    blurb: 'Share this screen',
    seats: [{ who: 'human' }],
    fewest: 1,
    most: 3,
    person: 'human',
  },
  solo: { title: 'Alone', blurb: 'Beat your best', seats: [], fewest: 0, most: 0 },
  watch: {
    title: 'Watch',
    blurb: 'Computers only',
    seats: [{ who: 'static' }, { who: 'greedy' }],
    fewest: 1,
    most: 4,
  },
  strip: { title: 'Strip', blurb: 'Play on one row', seats: [BEGINNER], fewest: 0, most: 3, person: 'human' },
};

export const INITIAL_FORM: NewGameForm = {
  mode: 'computer',
  seats: MODES.computer.seats,
  preset: 'home',
  lexicon: '',
  layout: '',
  multipliers: '',
  minutes: '',
  randomOrder: false,
  listed: true,
  waitsForAll: true,
  title: '',
  rated: false,
  fairPlay: false,
};

export function isOnStrip({ mode, layout }: NewGameForm): boolean {
  return mode === 'strip' || layout === STRIP;
}

function inviteeOf({ who, invite = '' }: FormSeat): string | undefined {
  return (who === 'open' && invite.trim().replace(/^@/, '')) || undefined;
}

export function hasInvitation({ seats }: NewGameForm): boolean {
  return seats.some(inviteeOf);
}

/** Some seat is for whoever comes. */
export function hasFreeSeat({ seats }: NewGameForm): boolean {
  return seats.some((seat) => seat.who === 'open' && !inviteeOf(seat));
}

/** Only a table of two people can be rated. */
export function mayBeRated({ seats }: NewGameForm): boolean {
  return seats.length === 1 && seats[0].who === 'open';
}

export function moveMinutesOf(plan: NewGameForm): string {
  return plan.moveMinutes ?? String(USUAL_MOVE_MINUTES[hasInvitation(plan) ? 'invited' : 'free']);
}

/** The form for the next game, which is seldom for the same friend or under the same title. */
export function withoutParticulars(plan: NewGameForm): NewGameForm {
  return { ...plan, title: '', seats: plan.seats.map((seat) => ({ ...seat, invite: undefined })) };
}

function seatRequest(seat: FormSeat): SeatRequest {
  const { who, name = '' } = seat;
  if (who === 'human') return { kind: who, name: name.trim() || undefined };
  return who === 'open' ? { kind: who, invite: inviteeOf(seat) } : { kind: 'computer', level: who };
}

function boardFor(plan: NewGameForm): NewGameRequest {
  if (!isOnStrip(plan)) return { layout: plan.layout || undefined, tileSet: plan.tileSet };
  return { variant: 'strip', multipliers: parseMultipliers(plan.multipliers) };
}

function tableFor(plan: NewGameForm, joinCode: string): NewGameRequest {
  const { seats, listed, waitsForAll, title } = plan;
  if (seats.every(({ who }) => who !== 'open')) throw new Error('A table needs an open seat, for someone to join.');
  const rated = plan.rated && mayBeRated(plan);
  return {
    // If a friend declines, no stranger is to find the seat.
    ...(hasFreeSeat(plan) ? { listed, joinCode: joinCode.trim() || undefined } : { listed: false }),
    minSeats: waitsForAll ? seats.length + 1 : undefined,
    title: title.trim() || undefined,
    rated,
    fairPlay: rated || plan.fairPlay,
  };
}

const msOf = (minutes: string): number | undefined => (minutes === '' ? undefined : Number(minutes) * MINUTE_MS);

export function rulesFor({ preset, minutes }: Pick<NewGameForm, 'preset' | 'minutes'>): NewGameRequest['rules'] {
  const initialMs = msOf(minutes);
  const clock = initialMs === undefined ? undefined : { initialMs, maxOvertimeMs: OVERTIME_MINUTES * MINUTE_MS };
  return { preset, clock };
}

/** The form keeps what was typed for other kinds of game, so only the fields that this kind shows are read. */
export function newGameRequestFor(plan: NewGameForm, name: string, joinCode: string): NewGameRequest {
  const { mode, lexicon, randomOrder } = plan;
  const own: FormSeat[] = mode === 'watch' ? [] : [{ who: 'human', name }];
  const seats = withNames([...own, ...plan.seats].map(seatRequest));
  return {
    name: own.length > 0 ? seats[0].name : undefined,
    seats,
    lexicon: lexicon || undefined,
    rules: { ...rulesFor(plan), idleLimitMs: mode === 'table' ? msOf(moveMinutesOf(plan)) : undefined },
    randomOrder,
    autoplay: needsAutoplay(seats),
    ...boardFor(plan),
    ...(mode === 'table' && tableFor(plan, joinCode)),
  };
}
