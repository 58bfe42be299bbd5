/** scrypt runs on Node's thread pool. A stored hash names its own cost, so the cost can be raised later. */
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Semaphore } from 'async-mutex';
import { invalidField } from '../../util/refusal';
import { MAX_PASSWORD_LENGTH } from '../limits';

const MIN_PASSWORD_LENGTH = 8;
const SALT_BYTES = 16;
const HASH_BYTES = 32;
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;

/** One of OWASP's settings. It takes 32 MiB. */
export const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3 };

/** The pool has four threads, and compression and files need some. */
const threads = new Semaphore(2);

function derive(password: string, salt: Buffer, cost: typeof SCRYPT_COST): Promise<Buffer> {
  // Keyboards differ in how they spell an accent. No valid password is nearly as long as the cut.
  const text = password.slice(0, 4 * MAX_PASSWORD_LENGTH).normalize('NFKC');
  return threads.runExclusive(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(text, salt, HASH_BYTES, { ...cost, maxmem: MAX_MEMORY_BYTES }, (error, hash) =>
          error ? reject(error) : resolve(hash),
        );
      }),
  );
}

export function requireValidPassword(password: string): void {
  const { length } = Array.from(password);
  if (length >= MIN_PASSWORD_LENGTH && length <= MAX_PASSWORD_LENGTH) return;
  throw invalidField('password', `must be from ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters long`);
}

export async function hashPassword(password: string): Promise<string> {
  const { N, r, p } = SCRYPT_COST;
  const salt = randomBytes(SALT_BYTES);
  const hash = await derive(password, salt, SCRYPT_COST);
  return ['scrypt', N, r, p, salt.toString('base64'), hash.toString('base64')].join('$');
}

/** With no stored hash it takes just as long, so the time does not tell whether an account exists. */
export async function isPassword(password: string, stored: string | null | undefined): Promise<boolean> {
  if (!stored) return hashPassword(password).then(() => false);
  const [, N, r, p, salt, hash] = stored.split('$');
  const derived = await derive(password, Buffer.from(salt, 'base64'), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(hash, 'base64'));
}
