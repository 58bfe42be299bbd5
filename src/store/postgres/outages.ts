import { DatabaseError } from 'pg';
import { causeOf } from '../../util/system-error';

export const OUT_OF_REACH = 'the database is out of reach';

/** By SQLSTATE. */
const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/^(53100|58)/, "the database's disk is full or failing"],
  [/^53/, 'the database is short of connections or memory'],
  [/^(57014|55P03|40|25P03)/, 'the database is too slow'],
  [/^25006/, 'the database is read-only'],
  [/^(08|57|28|3D|55000)/, OUT_OF_REACH],
];

/** For a failure of the driver. Undefined if PostgreSQL has found fault with the statement itself. */
export function outageBehind(error: unknown): string | undefined {
  if (!(error instanceof DatabaseError)) return OUT_OF_REACH;
  return CAUSES.find(([pattern]) => pattern.test(error.code ?? ''))?.[1];
}

/** A host with several addresses fails with an error for each, and no message of its own. */
export function firstErrorOf(error: unknown): unknown {
  return (error as Partial<AggregateError>).errors?.[0] ?? error;
}

export function causeOfPostgresFailure(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ERR_INVALID_URL') return 'it is no valid URL, so percent-encode any of / ? # in its password';
  if (message.includes('client password must be a string')) return 'it needs a password, in the URL or in PGPASSWORD';
  return causeOf(firstErrorOf(error));
}
