import type { Database, Stores } from '../../store/database';
import type { PlayerRow } from '../../store/player-store';
import type { TokenRow } from '../../store/token-store';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import type { Time } from '../../util/time';
import { MAX_DEVICE_NAME_LENGTH, MAX_DEVICES } from '../limits';
import { checkedName, type Player } from '../players/player';
import { newToken, saveToken, tokenIdOf, type TokenOptions } from '../players/tokens';
import type { Recorder } from '../retries/recorder';
import { hashCode, issueCode, type SignInCode } from './codes';
import { badCredentials, type GuessLimiter } from './guess-limiter';
import { findAccount, handleKeyOf } from './handles';
import { isPassword } from './passwords';
import { lockCaller, revokeTokens } from './revocation';

export interface SignInRequest {
  readonly handle?: string;
  readonly password?: string;
  readonly code?: string;
  readonly device?: string;
}

export interface Device extends TokenRow {
  readonly isCurrent: boolean;
}

const CURRENT_TOKEN = 'current';

export function checkedDeviceName(device: string | undefined): string | undefined {
  return device === undefined ? undefined : checkedName('device', device, MAX_DEVICE_NAME_LENGTH);
}

/** Signs devices in and out. A device is a token. */
export class DeviceService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly guesses: GuessLimiter,
  ) {}

  signIn({ handle, password, code, device }: SignInRequest, address: string): Promise<Player> {
    const name = checkedDeviceName(device);
    if (code !== undefined) {
      if ((handle ?? password) !== undefined) throw invalidField('code', 'cannot be given with a handle or a password');
      return this.guesses.tryCode(address, () => this.redeem(hashCode(code), name));
    }
    if (handle === undefined) throw invalidField('handle', 'is required, unless you give a "code"');
    if (password === undefined) throw invalidField('password', 'is required');
    return this.signInByPassword(handle, password, address, name);
  }

  async list({ id, token }: Player): Promise<Device[]> {
    const rows = await this.database.stores.tokens.ofPlayer(id);
    return rows.map((row) => ({ ...row, isCurrent: row.id === tokenIdOf(token) }));
  }

  revoke(player: Player, named: string): Promise<void> {
    const tokenId = named === CURRENT_TOKEN ? tokenIdOf(player.token) : named;
    return this.database.transaction(async (stores) => {
      await lockCaller(stores, player);
      if (!(await stores.tokens.ofPlayer(player.id)).some(({ id }) => id === tokenId)) {
        throw new Refusal('not-found', `You have no device ${quoted(named)}. /v1/tokens lists yours.`);
      }
      await revokeTokens(stores, [tokenId], this.time.now());
    });
  }

  createLinkCode(player: Player, record?: Recorder<SignInCode>): Promise<SignInCode> {
    return this.database.transaction(async (stores) => {
      await lockCaller(stores, player);
      const code = await issueCode(stores, player.id, tokenIdOf(player.token), this.time.now());
      await record?.(stores, code);
      return code;
    });
  }

  private async signInByPassword(handle: string, password: string, address: string, name?: string): Promise<Player> {
    const checked = await this.guesses.tryPassword(address, handleKeyOf(handle), async () => {
      const account = await findAccount(this.database.stores.players, handle);
      return (await isPassword(password, account?.passwordHash)) ? account : undefined;
    });
    return this.database.transaction(async (stores) => {
      const row = await stores.players.lock(checked.id);
      if (row?.standing !== 'active' || row.passwordHash !== checked.passwordHash) throw badCredentials();
      return this.addDevice(stores, row, { name });
    });
  }

  private async redeem(hash: Buffer, name: string | undefined): Promise<Player | undefined> {
    const code = await this.database.stores.tokens.findCode(hash);
    if (!code || code.expiresAt <= this.time.now()) return undefined;
    return this.database.transaction(async (stores) => {
      const row = await stores.players.lock(code.playerId);
      if (row?.standing !== 'active' || !(await stores.tokens.deleteCode(hash))) return undefined;
      return this.addDevice(stores, row, { name, mayResetPassword: code.tokenId === null });
    });
  }

  /** A refusal at the limit would lock out a player who has lost all those tokens, so the longest unused one goes. */
  private async addDevice(stores: Stores, { id, name, handle }: PlayerRow, options: TokenOptions): Promise<Player> {
    const [player, now] = [{ id, name, handle: handle ?? undefined, token: newToken() }, this.time.now()];
    const unusedIds = (await stores.tokens.ofPlayer(id)).slice(MAX_DEVICES - 1).map((token) => token.id);
    await revokeTokens(stores, unusedIds, now);
    await saveToken(stores, player, now, options);
    return player;
  }
}
