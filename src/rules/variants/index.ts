import type { Setup } from '../setup';
import { classic } from './classic';
import { strip } from './strip';
import type { Variant } from './variant';

export const VARIANTS = { classic, strip } as const satisfies Record<string, Variant>;

export type VariantName = keyof typeof VARIANTS;

export const VARIANT_NAMES = Object.keys(VARIANTS) as VariantName[];

export function variantOf({ variant = 'classic' }: Partial<Pick<Setup, 'variant'>>): Variant {
  return VARIANTS[variant];
}

/** Each square's letter multiplier, where the board is a row. */
export function rowMultipliersOf(setup: Setup): number[] | undefined {
  return variantOf(setup).boardShape === 'row' ? [...setup.layout.letterMultipliers] : undefined;
}
