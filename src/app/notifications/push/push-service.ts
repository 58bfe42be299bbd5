import { ECDH } from 'node:crypto';
import type { Database } from '../../../store/database';
import { invalidField, Refusal } from '../../../util/refusal';
import type { Player } from '../../players/player';
import { tokenIdOf } from '../../players/tokens';
import type { PushSettings } from '../settings';
import { pushServiceOf } from './hosts';
import type { Vapid } from './vapid';

export interface SubscriptionRequest {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

/** The contract's example. It is checked like any other, but never stored, so trying it out can send nothing anywhere. */
const EXAMPLE_ENDPOINT = 'https://push.invalid/example';
const MAX_ENDPOINT_LENGTH = 2048;
const PUBLIC_KEY_BYTES = 65;
const UNCOMPRESSED_POINT = 4;
const AUTH_BYTES = 16;

/** Some libraries send padding, or base64's other alphabet. */
function decodeKey(field: string, text: string, byteCount: number): Buffer {
  const bytes = Buffer.from(text, 'base64url');
  if (/^[\w+/-]+={0,2}$/.test(text) && bytes.length === byteCount) return bytes;
  throw invalidField(field, `must be ${byteCount} bytes, as base64url`);
}

function isOnCurve(point: Buffer): boolean {
  try {
    ECDH.convertKey(point, 'prime256v1');
    return point[0] === UNCOMPRESSED_POINT;
  } catch {
    return false;
  }
}

function checkedKeys(keys: SubscriptionRequest['keys']): SubscriptionRequest['keys'] {
  const point = decodeKey('keys.p256dh', keys.p256dh, PUBLIC_KEY_BYTES);
  if (!isOnCurve(point)) throw invalidField('keys.p256dh', 'must be a public key on the curve P-256');
  const auth = decodeKey('keys.auth', keys.auth, AUTH_BYTES);
  return { p256dh: point.toString('base64url'), auth: auth.toString('base64url') };
}

/** Gives the URL in its normal form, so that one endpoint has one spelling. */
function checkedEndpoint(endpoint: string, { hosts }: PushSettings): string {
  if (!URL.canParse(endpoint)) throw invalidField('endpoint', 'must be a URL');
  const { href } = Object.assign(new URL(endpoint), { hash: '' });
  if (href.length > MAX_ENDPOINT_LENGTH)
    throw invalidField('endpoint', `must be at most ${MAX_ENDPOINT_LENGTH} characters long`);
  if (href === EXAMPLE_ENDPOINT || pushServiceOf(href, hosts)) return href;
  throw invalidField('endpoint', 'must be at a push service that this server allows, with no user name or password');
}

/** What a browser needs in order to get push messages. Each token has at most one subscription. */
export class PushService {
  constructor(
    private readonly database: Database,
    private readonly vapid: Vapid,
    private readonly settings: PushSettings | undefined,
  ) {}

  async publicKey(): Promise<string> {
    this.requireSettings();
    return (await this.vapid.keys()).publicKey;
  }

  async subscribe(player: Player, request: SubscriptionRequest): Promise<void> {
    const endpoint = checkedEndpoint(request.endpoint, this.requireSettings());
    const subscription = { tokenId: tokenIdOf(player.token), endpoint, ...checkedKeys(request.keys) };
    if (endpoint === EXAMPLE_ENDPOINT) return;
    const isSaved = await this.database.transaction(({ push }) => push.subscribe(subscription));
    if (!isSaved) throw new Refusal('unauthorized', 'This token has been revoked.');
  }

  unsubscribe(player: Player): Promise<void> {
    return this.database.transaction(({ push }) => push.unsubscribe(tokenIdOf(player.token)));
  }

  private requireSettings(): PushSettings {
    if (this.settings) return this.settings;
    throw new Refusal('not-found', 'The operator of this server has turned push notifications off.');
  }
}
