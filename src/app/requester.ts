import { createHash } from 'node:crypto';
import type { JobOptions } from '../workers/pool/pool';

/** Who waits for a job. Work that the server does unasked has a name in place of an address. */
export interface Requester {
  readonly address?: string;
  readonly playerId?: string;
  /** Aborts when the caller hangs up. */
  readonly signal?: AbortSignal;
}

/** One of 65,536 numbers. It tells addresses apart well enough, and a game that stores it gives none away. */
export function addressGroupOf(address = ''): number {
  return createHash('sha256').update(address).digest().readUInt16BE();
}

/** Tokens are free, so the address comes first. Many people can share an address, so it does not come alone. */
export function jobOptionsFor({ address = '', playerId = '', signal }: Requester = {}, gameId = ''): JobOptions {
  return { sender: [address, playerId, gameId], signal };
}
