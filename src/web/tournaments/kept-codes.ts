/** The server tells a code once, and a new one cancels it. So the desk keeps those that may be on paper already. */
import type { EntryCode } from '../../client/api';
import { client } from '../connection';
import { markAsRecent, readStored, writeStored } from '../storage';

/** By the entrant's id. */
type Codes = Readonly<Partial<Record<string, EntryCode>>>;

const keyFor = (id: string): string => `entry-codes.${id}`;

export function keptCodes(id: string): Codes {
  const all = Object.entries(readStored<Record<string, EntryCode>>('localStorage', keyFor(id), {}));
  return Object.fromEntries(all.filter(([, { expiresAt }]) => Date.parse(expiresAt) > Date.now()));
}

/** For an entry that nobody has claimed yet. */
export async function makeKeptCode(id: string, entrantId: string): Promise<EntryCode> {
  const code = await client.createEntryCode(id, entrantId);
  markAsRecent(keyFor(id));
  writeStored('localStorage', keyFor(id), { ...keptCodes(id), [entrantId]: code });
  return code;
}
