import { getSystemErrorMap } from 'node:util';

/** Such as "permission denied", if the error is the operating system's. */
export function systemCause(error: unknown): string | undefined {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
}

/** Why something failed, in words that can end a sentence. */
export function causeOf(error: unknown): string {
  return systemCause(error) ?? (error as Error).message.replace(/\.$/, '');
}
