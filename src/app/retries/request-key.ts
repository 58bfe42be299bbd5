import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from 'node:crypto';
import { invalidField } from '../../util/refusal';
import type { Caller } from '../players/player';

export const KEY_HEADER = 'Idempotency-Key';
export const MIN_KEY_LENGTH = 16;
export const MAX_KEY_LENGTH = 200;

const PREFIX_BYTES = 4;
const HASH_BYTES = 16;
/** It only has to tell apart requests that one caller sent with one key. */
const FINGERPRINT_BYTES = 8;
const CIPHER = 'aes-256-gcm';
const CIPHER_KEY_BYTES = 32;
const IV_BYTES = 12;
const TAG_BYTES = 16;

/** One caller's `Idempotency-Key`. It can be as good as a token, so only what is derived from it leaves this class. */
export class RequestKey {
  /** It starts alike for all of one player's keys, so a game's moves are written to few pages of the index. */
  readonly id: Buffer;
  private readonly secret: string;

  constructor(caller: Caller, key: string) {
    if (key.length < MIN_KEY_LENGTH || key.length > MAX_KEY_LENGTH) {
      throw invalidField(KEY_HEADER, `must be ${MIN_KEY_LENGTH} to ${MAX_KEY_LENGTH} characters long`);
    }
    const callerId = caller?.id ?? '';
    this.secret = `${callerId}\n${key}\n`;
    const digest = hash('sha256', `id\n${this.secret}`, 'buffer');
    this.id = Buffer.concat([Buffer.from(callerId.slice(0, PREFIX_BYTES)), digest.subarray(0, HASH_BYTES)]);
  }

  /** The key goes into it too, so that the database gives no way to test guesses at a body, such as a join code. */
  fingerprint(route: string, body: string | Uint8Array): Buffer {
    const head = `request\n${this.secret}${route}\n`;
    const whole = typeof body === 'string' ? head + body : Buffer.concat([Buffer.from(head), body]);
    return hash('sha256', whole, 'buffer').subarray(0, FINGERPRINT_BYTES);
  }

  encrypt(text: string): string {
    const iv = randomBytes(IV_BYTES);
    const cipher = createCipheriv(CIPHER, this.cipherKey(), iv);
    const encrypted = Buffer.concat([cipher.update(text), cipher.final()]);
    return Buffer.concat([iv, cipher.getAuthTag(), encrypted]).toString('base64');
  }

  decrypt(base64: string): string {
    const bytes = Buffer.from(base64, 'base64');
    const decipher = createDecipheriv(CIPHER, this.cipherKey(), bytes.subarray(0, IV_BYTES));
    decipher.setAuthTag(bytes.subarray(IV_BYTES, IV_BYTES + TAG_BYTES));
    return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES + TAG_BYTES)), decipher.final()]).toString();
  }

  private cipherKey(): Uint8Array {
    return new Uint8Array(hkdfSync('sha256', this.secret, '', 'receipt', CIPHER_KEY_BYTES));
  }
}
