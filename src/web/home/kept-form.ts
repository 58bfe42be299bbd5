/** The new game's form, which the browser keeps from one game to the next. */
import type { Level } from '../../client/api';
import { readStored, writeStored } from '../storage';
import { INITIAL_FORM, type NewGameForm } from './new-game-form';

export const FORM_KEY = 'plan';

const readForm = (): NewGameForm => ({ ...INITIAL_FORM, ...readStored('localStorage', FORM_KEY, INITIAL_FORM) });

/** Someone who has changed level expects the form to offer the new one. */
export function replaceKeptLevel(from: Level | undefined, to: Level): void {
  const plan = readForm();
  if (plan.seats.length === 1 && plan.seats[0].who === from)
    writeStored('localStorage', FORM_KEY, { ...plan, seats: [{ who: to }] });
}

export function planInvitation(invite: string): void {
  const plan: NewGameForm = { ...readForm(), mode: 'table', seats: [{ who: 'open', invite }] };
  writeStored('localStorage', FORM_KEY, plan);
}
