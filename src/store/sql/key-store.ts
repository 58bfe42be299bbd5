import type { KeyRow, KeyStore } from '../key-store';
import type { Sql } from './sql';

/** A conflict must not be an error, which in PostgreSQL would end the transaction. A null attempt equals none. */
const SAVE = `INSERT INTO idempotency_keys (id, fingerprint, receipt, attempt, created_at) VALUES (?, ?, ?, ?, ?)
              ON CONFLICT (id) DO UPDATE SET receipt = excluded.receipt
              WHERE idempotency_keys.attempt = excluded.attempt`;
const OLDEST = 'SELECT id FROM idempotency_keys WHERE created_at < ? ORDER BY created_at LIMIT ?';

export class SqlKeyStore implements KeyStore {
  constructor(private readonly sql: Sql) {}

  async find(id: Buffer): Promise<KeyRow | undefined> {
    const query = 'SELECT fingerprint, receipt, attempt FROM idempotency_keys WHERE id = ?';
    return (await this.sql.all<KeyRow>(query, id)).at(0);
  }

  async save(id: Buffer, { fingerprint, receipt, attempt }: KeyRow, at: number): Promise<boolean> {
    return (await this.sql.run(SAVE, id, fingerprint, receipt, attempt, at)) > 0;
  }

  async close(id: Buffer): Promise<void> {
    await this.sql.run('UPDATE idempotency_keys SET attempt = NULL WHERE id = ?', id);
  }

  async hasOlderThan(time: number): Promise<boolean> {
    return (await this.sql.value(OLDEST, time, 1)) !== undefined;
  }

  async deleteOlderThan(time: number, limit: number): Promise<void> {
    await this.sql.run(
      `DELETE FROM idempotency_keys WHERE id IN (${OLDEST} ${this.sql.forUpdateSkipLocked})`,
      time,
      limit,
    );
  }
}
