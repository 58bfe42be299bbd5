/** Turns a preset and the options that differ from it into a game's rules. */
import type { z } from 'zod';
import { optionGroup, parseOption } from '../util/options';
import { PRESET_OPTION, RULE_OPTIONS, type Preset, type RuleOption, type SeatFormula } from './options';

type RuleSchemas = { [Name in keyof typeof RULE_OPTIONS]: (typeof RULE_OPTIONS)[Name]['schema'] };

function mapOptions<Value>(valueOf: (option: RuleOption) => Value): Record<string, Value> {
  return Object.fromEntries(Object.entries<RuleOption>(RULE_OPTIONS).map(([name, option]) => [name, valueOf(option)]));
}

export const RULES_SCHEMA = optionGroup(mapOptions(({ schema }) => schema) as RuleSchemas);
export const RULE_CHOICES_SCHEMA = optionGroup({ preset: PRESET_OPTION, ...RULES_SCHEMA.shape }).partial();

export type Rules = Readonly<z.output<typeof RULES_SCHEMA>>;
export type RuleChoices = Readonly<z.input<typeof RULE_CHOICES_SCHEMA>>;

function isFormula(value: unknown): value is SeatFormula<unknown> {
  return typeof value === 'object' && value !== null && 'forSeats' in value;
}

function presetRules(preset: Preset, seatCount: number): Rules {
  return mapOptions(({ defaults }) => {
    const value = preset in defaults ? defaults[preset] : defaults.home;
    return isFormula(value) ? value.forSeats(seatCount) : value;
  }) as Rules;
}

export function parseRuleChoices(given: unknown = {}): z.output<typeof RULE_CHOICES_SCHEMA> {
  return parseOption('rules', RULE_CHOICES_SCHEMA, given);
}

export function resolveRules(choices: RuleChoices, seatCount: number): Rules {
  const { preset = 'home', ...given } = parseRuleChoices(choices);
  const chosen = Object.entries<unknown>(given).filter(([, value]) => value !== undefined);
  return { ...presetRules(preset, seatCount), ...Object.fromEntries(chosen) };
}

/** Rules from an earlier version lack the options that have been added since. They get the defaults of `home`. */
export function withMissingRules(stored: Partial<Rules>, seatCount: number): Rules {
  return { ...presetRules('home', seatCount), ...stored };
}
