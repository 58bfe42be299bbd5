/** The new game's form, which the browser keeps from one game to the next. */
import type { Level } from '../../client/api';
import { readStored, writeStored } from '../storage';
import { INITIAL_FORM } from './new-game-form';

export const FORM_KEY = 'plan';

/** Someone who has changed level expects the form to offer the new one. */
export function replaceKeptLevel(from: Level | undefined, to: Level): void {
  const plan = { ...INITIAL_FORM, ...readStored('localStorage', FORM_KEY, INITIAL_FORM) };
  if (plan.seats.length === 1 && plan.seats[0].who === from)
    writeStored('localStorage', FORM_KEY, { ...plan, seats: [{ who: to }] });
}
