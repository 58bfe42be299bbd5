/** A new game as its form holds it, and the request that this comes to. */
import type { Level, NewGameRequest, Preset, SeatRequest } from '../../client/api';
import { needsAutoplay } from '../../client/seats';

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
  readonly minutes: string;
  readonly randomOrder: boolean;
  readonly listed: boolean;
  readonly waitsForAll: boolean;
}

/** Stands among the layouts, whose ids have no spaces. */
export const STRIP = 'a strip';

const MEDIUM: FormSeat = { who: 'medium' };
const MINUTE_MS = 60_000;
const OVERTIME_MINUTES = 10;

export const MODES: Readonly<Record<ModeName, ModeDetails>> = {
  computer: { title: 'Computer', blurb: 'From beginner to expert', seats: [MEDIUM], fewest: 1, most: 1 },
  table: {
    title: 'Online table',
    blurb: 'Share a link with friends',
    seats: [{ who: 'open' }],
    fewest: 1,
    most: 3,
    person: 'open',
  },
  'hot-seat': {
    title: 'Hot seat',
    blurb: 'Take turns on this screen',
    seats: [{ who: 'human' }],
    fewest: 1,
    most: 3,
    person: 'human',
  },
  solo: { title: 'Alone', blurb: 'Chase your best score', seats: [], fewest: 0, most: 0 },
  watch: {
    title: 'Watch',
    blurb: 'Computers play each other',
    seats: [{ who: 'static' }, { who: 'greedy' }],
    fewest: 1,
    most: 4,
  },
  strip: { title: 'Strip', blurb: 'A short game on one row', seats: [MEDIUM], fewest: 0, most: 3, person: 'human' },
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
  const multipliers = plan.multipliers.match(/[^\s,;]+/g)?.map(Number);
  if (multipliers?.some(Number.isNaN)) throw new Error('The multipliers must be numbers, such as 1 2 1 3.');
  return { variant: 'strip', multipliers };
}

export function newGameRequestFor(plan: NewGameForm, name: string, joinCode: string): NewGameRequest {
  const { mode, preset, lexicon, minutes, randomOrder, listed, waitsForAll } = plan;
  const seats = [...(mode === 'watch' ? [] : [{ who: 'human' } as const]), ...plan.seats].map(seatRequest);
  const clock = { initialMs: Number(minutes) * MINUTE_MS, maxOvertimeMs: OVERTIME_MINUTES * MINUTE_MS };
  const isTable = seats.some(({ kind }) => kind === 'open');
  if (mode === 'table' && !isTable) throw new Error('A table needs an open seat, for someone to join.');
  return {
    name: name.trim() || undefined,
    seats,
    lexicon: lexicon || undefined,
    rules: { preset, clock: minutes === '' ? undefined : clock },
    randomOrder,
    autoplay: needsAutoplay(seats),
    ...boardFor(plan),
    ...(isTable && {
      listed,
      joinCode: joinCode.trim() || undefined,
      minSeats: waitsForAll ? seats.length : undefined,
    }),
  };
}
