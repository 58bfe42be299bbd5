import { readStored, writeStored } from '../storage';

const keyFor = (id: string): string => `join-code.${id}`;

/** The server never shows a join code, so its owner's browser remembers it. */
export function keepJoinCode(id: string, joinCode: string): void {
  writeStored('localStorage', keyFor(id), joinCode);
}

/** Empty if this browser does not know it. */
export function keptJoinCode(id: string): string {
  return readStored<string>('localStorage', keyFor(id), '');
}
