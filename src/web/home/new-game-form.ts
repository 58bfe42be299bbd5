/** A new game as its form holds it, and the request that this comes to. */
import type { Level, NewGameRequest, Preset, SeatRequest } from '../../client/api';
import { needsAutoplay } from '../../client/seats';
import { MINUTE_MS } from '../durations';
import { parseMultipliers } from './multipliers';
import { withNames } from './seat-names';

export type ModeName = 'computer' | 'solo' | 'hot-seat' | 'watch' | 'strip' | 'table';

export interface FormSeat {
  readonly who: 'human' | 'open' | Level;
  readonly name?: string;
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
  readonly moveMinutes: string;
  readonly randomOrder: boolean;
  readonly listed: boolean;
  readonly waitsForAll: boolean;
}

export interface NewGameFormProps {
  readonly plan: NewGameForm;
  readonly change: (changes: Partial<NewGameForm>) => void;
}

/** Stands among the layouts, whose ids have no spaces. */
export const STRIP = 'a strip';

const BEGINNER: FormSeat = { who: 'easy' };
const OVERTIME_MINUTES = 10;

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
  moveMinutes: '10',
  randomOrder: false,
  listed: true,
  waitsForAll: true,
};

export function isOnStrip({ mode, layout }: NewGameForm): boolean {
  return mode === 'strip' || layout === STRIP;
}

function seatRequest({ who, name = '' }: FormSeat): SeatRequest {
  if (who === 'human') return { kind: who, name: name.trim() || undefined };
  return who === 'open' ? { kind: who } : { kind: 'computer', level: who };
}

function boardFor(plan: NewGameForm): NewGameRequest {
  if (!isOnStrip(plan)) return { layout: plan.layout || undefined, tileSet: plan.tileSet };
  return { variant: 'strip', multipliers: parseMultipliers(plan.multipliers) };
}

function tableFor({ seats, listed, waitsForAll }: NewGameForm, joinCode: string): NewGameRequest {
  if (seats.every(({ who }) => who !== 'open')) throw new Error('A table needs an open seat, for someone to join.');
  return { listed, joinCode: joinCode.trim() || undefined, minSeats: waitsForAll ? seats.length + 1 : undefined };
}

const msOf = (minutes: string): number | undefined => (minutes === '' ? undefined : Number(minutes) * MINUTE_MS);

/** The form keeps what was typed for other kinds of game, so only the fields that this kind shows are read. */
export function newGameRequestFor(plan: NewGameForm, name: string, joinCode: string): NewGameRequest {
  const { mode, preset, lexicon, randomOrder } = plan;
  const own: FormSeat[] = mode === 'watch' ? [] : [{ who: 'human', name }];
  const seats = withNames([...own, ...plan.seats].map(seatRequest));
  const initialMs = msOf(plan.minutes);
  return {
    name: own.length > 0 ? seats[0].name : undefined,
    seats,
    lexicon: lexicon || undefined,
    rules: {
      preset,
      clock: initialMs === undefined ? undefined : { initialMs, maxOvertimeMs: OVERTIME_MINUTES * MINUTE_MS },
      idleLimitMs: mode === 'table' ? msOf(plan.moveMinutes) : undefined,
    },
    randomOrder,
    autoplay: needsAutoplay(seats),
    ...boardFor(plan),
    ...(mode === 'table' && tableFor(plan, joinCode)),
  };
}
