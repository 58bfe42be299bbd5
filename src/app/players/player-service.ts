import { LRUCache } from 'lru-cache';
import type { Database, Stores } from '../../store/database';
import { Refusal } from '../../util/refusal';
import type { Time } from '../../util/time';
import type { Recorder } from '../retries/recorder';
import { checkedName, DEFAULT_NAME, type Caller, type Player } from './player';
import { hashToken, newToken, unguessableId } from './tokens';

export interface PendingPlayer {
  readonly player: Player;
  /** For a new player, who is unknown to the server until this has been committed. */
  readonly save?: (stores: Stores) => Promise<void>;
}

const CACHED_PLAYERS = 5000;

export class PlayerService {
  /** By token. A player never changes, so no entry goes stale. */
  private readonly cache = new LRUCache<string, Player>({ max: CACHED_PLAYERS });

  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly maxNameLength: number,
  ) {}

  checkedName(field: string, name: string): string {
    return checkedName(field, name, this.maxNameLength);
  }

  callerOrNew(caller: Caller, name?: string): PendingPlayer {
    return caller ? { player: caller } : this.newPlayer(name);
  }

  async create(name?: string, record?: Recorder<Player>): Promise<Player> {
    const { player, save } = this.newPlayer(name);
    await this.database.transaction(async (stores) => {
      await save(stores);
      await record?.(stores, player);
    });
    return player;
  }

  async authenticate(token: string): Promise<Player> {
    const known = this.cache.get(token);
    if (known) return known;
    const row = await this.database.stores.players.findByToken(hashToken(token));
    if (!row) throw new Refusal('unauthorized', 'This server does not know that token. Leave it out to start afresh.');
    const player = { id: row.id, name: row.name, token };
    this.cache.set(token, player);
    return player;
  }

  private newPlayer(name: string | undefined): Required<PendingPlayer> {
    const player = {
      id: unguessableId(),
      name: name === undefined ? DEFAULT_NAME : this.checkedName('name', name),
      token: newToken(),
    };
    return { player, save: ({ players }) => players.add(player, hashToken(player.token), this.time.now()) };
  }
}
