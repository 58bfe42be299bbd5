import { createHash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Store } from '../../store/game-store';
import { invalidField, Refusal } from '../../util/refusal';
import { nameError, toNfc } from '../../util/text';
import type { Time } from '../scheduling/uptime';

export interface Player {
  readonly id: string;
  readonly name: string;
  /** It is only ever in memory: the store has its hash alone. */
  readonly token: string;
}

/** Whoever sent a request: a player, or a spectator with no token. */
export type Caller = Player | undefined;

export const DEFAULT_NAME = 'Player';

const ID_BYTES = 12;
const TOKEN_BYTES = 24;
const TOKEN_LIKE = new RegExp(String.raw`[\da-f]{${2 * TOKEN_BYTES},}`, 'gi');
const REMEMBERED_PLAYERS = 5000;

/** Hexadecimal, so that it is safe in a URL, a file name and a command's arguments. */
export function unguessableId(): string {
  return randomBytes(ID_BYTES).toString('hex');
}

/** For a log, in case a client has put its token where none belongs. */
export function withoutTokens(text: string): string {
  return text.replace(TOKEN_LIKE, '[token]');
}

function hashOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

export function requirePlayer(caller: Caller): Player {
  if (caller) return caller;
  const advice = 'Send the one that came with your game, in the header "Authorization: Bearer TOKEN".';
  throw new Refusal('unauthorized', `This needs a token. ${advice}`);
}

export function checkedName(field: string, name: string, maxLength: number): string {
  const trimmed = toNfc(name.trim());
  const fault = nameError(trimmed, maxLength);
  if (fault) throw invalidField(field, fault);
  return trimmed;
}

export class PlayerService {
  /** By token. A player never changes, so none goes stale. */
  private readonly remembered = new LRUCache<string, Player>({ max: REMEMBERED_PLAYERS });

  constructor(
    private readonly store: Store,
    private readonly time: Time,
    private readonly maxNameLength: number,
  ) {}

  checkedName(field: string, name: string): string {
    return checkedName(field, name, this.maxNameLength);
  }

  /** The caller, or else a new player, who is not known to the server until `save` is called. */
  enlist(caller: Caller, name?: string): { player: Player; save?: () => void } {
    if (caller) return { player: caller };
    const player = {
      id: unguessableId(),
      name: name === undefined ? DEFAULT_NAME : this.checkedName('name', name),
      token: randomBytes(TOKEN_BYTES).toString('hex'),
    };
    return { player, save: () => this.store.addPlayer(player, hashOf(player.token), this.time.now()) };
  }

  create(name?: string): Player {
    const { player, save } = this.enlist(undefined, name);
    save?.();
    return player;
  }

  authenticate(token: string): Player {
    const known = this.remembered.get(token);
    if (known) return known;
    const row = this.store.findPlayer(hashOf(token));
    if (!row) throw new Refusal('unauthorized', 'This server does not know that token. Leave it out to start afresh.');
    const player = { id: row.id, name: row.name, token };
    this.remembered.set(token, player);
    return player;
  }
}
