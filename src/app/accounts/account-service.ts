import type { Database, Stores } from '../../store/database';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted, shortened } from '../../util/text';
import type { Time } from '../../util/time';
import { DEFAULT_NAME, type Caller, type Player } from '../players/player';
import type { PlayerService } from '../players/player-service';
import { tokenIdOf } from '../players/tokens';
import { checkedDeviceName } from './device-service';
import { badCredentials, type GuessLimiter } from './guess-limiter';
import { checkedHandle, handleKeyOf, OWN_HANDLE } from './handles';
import { hashPassword, isPassword, requireValidPassword } from './passwords';
import type { PlayerGamesJob } from './player-games-job';
import { lockCaller, revokeAccess } from './revocation';

export interface NewAccount {
  readonly handle: string;
  readonly password: string;
  readonly device?: string;
}

function handleTaken(handle: string): Refusal {
  return new Refusal('handle-taken', `The handle ${quoted(handle)} is taken. Choose another, or sign in.`);
}

function requireGuest({ handle }: { readonly handle?: string | null }): void {
  if (!handle) return;
  throw new Refusal('account-exists', `You are ${quoted(handle)} already. To make another account, send no token.`);
}

/** Makes accounts, changes their passwords, and deletes players. */
export class AccountService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly players: PlayerService,
    private readonly guesses: GuessLimiter,
    private readonly playerGames: PlayerGamesJob,
  ) {}

  /** A guest becomes the account, and keeps their token. */
  async create(caller: Caller, request: NewAccount, address: string): Promise<Player> {
    const [handle, device] = [checkedHandle(request.handle), checkedDeviceName(request.device)];
    const handleKey = handleKeyOf(handle);
    requireValidPassword(request.password);
    requireGuest(caller ?? {});
    if (handleKey === OWN_HANDLE || (await this.database.stores.players.findByHandle(handleKey))) {
      throw handleTaken(handle);
    }
    const passwordHash = await this.guesses.inTurn(address, () => hashPassword(request.password));
    const { player, save } = this.players.callerOrNew(caller);
    const name = player.name === DEFAULT_NAME ? shortened(handle, this.players.maxNameLength) : player.name;
    await this.database.transaction(async (stores) => {
      if (caller) requireGuest(await lockCaller(stores, caller));
      else await save(stores);
      if (!(await stores.players.makeAccount(player.id, { handle, handleKey, passwordHash })))
        throw handleTaken(handle);
      await stores.players.rename(player.id, name);
      if (device !== undefined) await stores.tokens.name(tokenIdOf(player.token), device);
    });
    await this.playerGames.runFor(player.id);
    return { ...player, name, handle };
  }

  async changePassword(
    player: Player,
    password: string,
    oldPassword: string | undefined,
    address: string,
  ): Promise<void> {
    if (!player.handle) throw new Refusal('account-required', 'A guest has no password. Make an account first.');
    requireValidPassword(password);
    const tokenId = tokenIdOf(player.token);
    const mayReset = async ({ tokens }: Stores): Promise<boolean> =>
      (await tokens.ofPlayer(player.id)).some(({ id, mayResetPassword }) => id === tokenId && mayResetPassword);
    const isReset = await mayReset(this.database.stores);
    const oldHash = isReset ? undefined : await this.checkedHash(player, 'oldPassword', oldPassword, address);
    const passwordHash = await this.guesses.inTurn(address, () => hashPassword(password));
    await this.database.transaction(async (stores) => {
      const row = await lockCaller(stores, player);
      if (isReset ? !(await mayReset(stores)) : row.passwordHash !== oldHash) throw badCredentials();
      await stores.players.setPassword(player.id, passwordHash);
      await stores.tokens.endReset(tokenId);
      await revokeAccess(stores, player.id, this.time.now(), tokenId);
    });
  }

  async delete(player: Player, password: string | undefined, address: string): Promise<void> {
    const passwordHash = player.handle ? await this.checkedHash(player, 'password', password, address) : null;
    await this.database.transaction(async (stores) => {
      if ((await lockCaller(stores, player)).passwordHash !== passwordHash) throw badCredentials();
      await stores.players.erase(player.id);
      await stores.blocks.deleteAllOf(player.id);
      await stores.cards.deleteAllOf(player.id);
      await revokeAccess(stores, player.id, this.time.now());
    });
    await this.playerGames.runFor(player.id);
  }

  /** Gives the stored hash that the password fits. Failures count against the token, which no stranger can add to. */
  private checkedHash(player: Player, field: string, password: string | undefined, address: string): Promise<string> {
    if (password === undefined) throw invalidField(field, 'is required');
    return this.guesses.tryPassword(address, `token ${tokenIdOf(player.token)}`, async () => {
      const stored = (await this.database.stores.players.find(player.id))?.passwordHash ?? undefined;
      return (await isPassword(password, stored)) ? stored : undefined;
    });
  }
}
