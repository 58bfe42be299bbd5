/** What an operator's commands do. They write to the database, where running servers find the change. */
import type { Database, Stores } from '../../store/database';
import { quoted } from '../../util/text';
import { issueCode, type SignInCode } from './codes';
import { handleKeyOf, noSuchAccount, type AccountRow } from './handles';
import { revokeAccess } from './revocation';

async function lockAccount({ players }: Stores, handle: string): Promise<AccountRow> {
  const found = await players.findByHandle(handleKeyOf(handle));
  const row = found && (await players.lock(found.id));
  if (!row?.handle) throw noSuchAccount(handle);
  return row as AccountRow;
}

/** It replaces any code that the player had. */
export function issueRecoveryCode(database: Database, handle: string, now: number): Promise<SignInCode> {
  return database.transaction(async (stores) => {
    const { id, standing } = await lockAccount(stores, handle);
    if (standing === 'banned') throw new Error(`${quoted(handle)} is banned. Lift that first, with ban --undo.`);
    await stores.tokens.trimCodes(id, 0);
    return issueCode(stores, id, null, now);
  });
}

/** Gives false if the account was so already. */
export function setBanned(database: Database, handle: string, isBanned: boolean, now: number): Promise<boolean> {
  return database.transaction(async (stores) => {
    const { id, standing } = await lockAccount(stores, handle);
    if ((standing === 'banned') === isBanned) return false;
    await stores.players.setStanding(id, isBanned ? 'banned' : 'active');
    await revokeAccess(stores, id, now);
    return true;
  });
}
