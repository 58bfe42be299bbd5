import { MAX_BAG_SIZE } from '../core/limits';
import { DAY_MS } from '../util/durations';
import { requireInteger } from '../util/refusal';

export const PRESETS = ['home', 'tournament'] as const;
export const INVALID_WORD_RULES = ['reject', 'forfeit', 'challenge', 'allow'] as const;
export const CHALLENGE_PENALTIES = ['none', 'lose-turn', 'five-points', 'ten-points', 'lose-game'] as const;
export const END_ON_RULES = ['out', 'bag-empty'] as const;
export const END_RACK_RULES = ['transfer', 'double'] as const;
export const TIE_BREAKS = ['before-racks', 'none'] as const;

export type Preset = (typeof PRESETS)[number];

export interface Clock {
  readonly initialMs: number;
  readonly incrementMs: number;
  readonly maxOvertimeMs: number;
}

export interface Rules {
  readonly bingoBonus: number;
  readonly exchangeMinBag: number;
  readonly invalidWord: (typeof INVALID_WORD_RULES)[number];
  readonly challengePenalty: (typeof CHALLENGE_PENALTIES)[number];
  readonly endOn: (typeof END_ON_RULES)[number];
  readonly endRack: (typeof END_RACK_RULES)[number];
  readonly passLimit: number | null;
  readonly scorelessLimit: number;
  readonly tieBreak: (typeof TIE_BREAKS)[number];
  readonly clock: Clock | null;
  readonly idleLimitMs: number | null;
}

type ClockChoice = Pick<Clock, 'initialMs'> & Partial<Clock>;

export interface RuleChoices extends Partial<Omit<Rules, 'clock'>> {
  readonly preset?: Preset;
  readonly clock?: ClockChoice | null;
}

export const DEFAULT_BINGO_BONUS = 50;

const MAX_BINGO_BONUS = 10_000;
const MAX_STALEMATE_LIMIT = 100;
const MAX_TIME_MS = 365 * DAY_MS;

function presetRules(preset: Preset, seatCount: number): Rules {
  const home: Rules = {
    bingoBonus: DEFAULT_BINGO_BONUS,
    exchangeMinBag: 1,
    invalidWord: 'reject',
    challengePenalty: 'lose-turn',
    endOn: 'out',
    endRack: 'transfer',
    passLimit: 2 * seatCount,
    scorelessLimit: Math.max(6, 3 * seatCount),
    tieBreak: 'before-racks',
    clock: null,
    idleLimitMs: null,
  };
  if (preset === 'home') return home;
  return { ...home, exchangeMinBag: 7, invalidWord: 'challenge', endRack: 'double', passLimit: null, tieBreak: 'none' };
}

function resolveClock({ initialMs, incrementMs = 0, maxOvertimeMs = 0 }: ClockChoice): Clock {
  requireInteger('rules.clock.initialMs', initialMs, 1, MAX_TIME_MS);
  requireInteger('rules.clock.incrementMs', incrementMs, 0, MAX_TIME_MS);
  requireInteger('rules.clock.maxOvertimeMs', maxOvertimeMs, 0, MAX_TIME_MS);
  return { initialMs, incrementMs, maxOvertimeMs };
}

export function resolveRules({ preset = 'home', clock, ...choices }: RuleChoices, seatCount: number): Rules {
  const chosen = Object.entries<unknown>(choices).filter(([, value]) => value !== undefined);
  const rules: Rules = { ...presetRules(preset, seatCount), ...Object.fromEntries(chosen) };
  requireInteger('rules.bingoBonus', rules.bingoBonus, 0, MAX_BINGO_BONUS);
  requireInteger('rules.exchangeMinBag', rules.exchangeMinBag, 0, MAX_BAG_SIZE);
  requireInteger('rules.scorelessLimit', rules.scorelessLimit, 1, MAX_STALEMATE_LIMIT);
  if (rules.passLimit !== null) requireInteger('rules.passLimit', rules.passLimit, 1, MAX_STALEMATE_LIMIT);
  if (rules.idleLimitMs !== null) requireInteger('rules.idleLimitMs', rules.idleLimitMs, 1, MAX_TIME_MS);
  return clock ? { ...rules, clock: resolveClock(clock) } : rules;
}
