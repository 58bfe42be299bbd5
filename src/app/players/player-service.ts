import type { Database, Stores } from '../../store/database';
import { HOUR_MS } from '../../util/durations';
import { isRefusal, Refusal } from '../../util/refusal';
import type { Time } from '../../util/time';
import type { Recorder } from '../retries/recorder';
import { checkedName, DEFAULT_NAME, unknownToken, type Caller, type Player } from './player';
import { hashToken, newToken, saveToken, tokenIdOfHash, unguessableId } from './tokens';

export interface PendingPlayer {
  readonly player: Player;
  /** Call it in the transaction that seats the player. It stores a new one, and keeps a known one from changing. */
  readonly save: (stores: Stores) => Promise<void>;
}

/** A device's last use is saved no more often than this, so that reading seldom writes. */
const USE_NOTED_EVERY_MS = HOUR_MS;

/** A seat keeps its player's handle, and a change of that, a ban or a deletion reaches only the games stored before it. */
export async function holdPlayer({ players }: Stores, { id, handle }: Player): Promise<void> {
  const row = await players.hold(id);
  if (row?.standing !== 'active') throw unknownToken();
  if ((row.handle ?? undefined) !== handle) throw new Refusal('busy', 'Your account has just changed. Try again.');
}

export class PlayerService {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
    readonly maxNameLength: number,
  ) {}

  checkedName(field: string, name: string): string {
    return checkedName(field, name, this.maxNameLength);
  }

  callerOrNew(caller: Caller, name?: string): PendingPlayer {
    return caller ? { player: caller, save: (stores) => holdPlayer(stores, caller) } : this.newPlayer(name);
  }

  async create(name?: string, record?: Recorder<Player>): Promise<Player> {
    const { player, save } = this.newPlayer(name);
    await this.database.transaction(async (stores) => {
      await save(stores);
      await record?.(stores, player);
    });
    return player;
  }

  async rename(player: Player, newName: string): Promise<Player> {
    const name = this.checkedName('name', newName);
    await this.database.transaction(async ({ players }) => {
      if ((await players.lock(player.id))?.standing !== 'active') throw unknownToken();
      await players.rename(player.id, name);
    });
    return { ...player, name };
  }

  /** It keeps no cache, since another server or an operator's command may revoke a token at any moment. */
  async authenticate(token: string): Promise<Player> {
    const hash = hashToken(token);
    const row = await this.database.stores.tokens.holderOf(tokenIdOfHash(hash), hash);
    if (!row) throw unknownToken();
    if (this.time.now() - row.lastUsedAt >= USE_NOTED_EVERY_MS) await this.noteUse(tokenIdOfHash(hash));
    return { id: row.id, name: row.name, handle: row.handle ?? undefined, token };
  }

  /** A database that cannot be written must still be readable. */
  private async noteUse(tokenId: string): Promise<void> {
    try {
      await this.database.transaction(({ tokens }) => tokens.noteUse(tokenId, this.time.now()));
    } catch (error) {
      if (!isRefusal(error, 'busy')) throw error;
    }
  }

  private newPlayer(name: string | undefined): PendingPlayer {
    const player = {
      id: unguessableId(),
      name: name === undefined ? DEFAULT_NAME : this.checkedName('name', name),
      token: newToken(),
    };
    const save = async (stores: Stores): Promise<void> => {
      await stores.players.add(player, this.time.now());
      await saveToken(stores, player, this.time.now());
    };
    return { player, save };
  }
}
