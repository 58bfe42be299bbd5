import type { CodeRow, TokenHolder, TokenRow, TokenStore } from '../token-store';
import type { Sql } from './sql';

const ADD = `INSERT INTO tokens (id, hash, player_id, name, may_reset_password, created_at, last_used_at)
             VALUES (?, ?, ?, ?, ?, ?, ?)`;
const HOLDER = `SELECT players.id, players.name, handle, last_used_at AS "lastUsedAt"
                FROM tokens JOIN players ON players.id = player_id WHERE tokens.id = ? AND hash = ?`;
const OF_PLAYER = `SELECT id, player_id AS "playerId", name, may_reset_password AS "mayResetPassword",
                          created_at AS "createdAt", last_used_at AS "lastUsedAt"
                   FROM tokens WHERE player_id = ? ORDER BY last_used_at DESC, created_at DESC, id`;
const FIND_CODE = `SELECT player_id AS "playerId", token_id AS "tokenId", expires_at AS "expiresAt"
                   FROM sign_in_codes WHERE hash = ?`;
const TRIM_CODES = `DELETE FROM sign_in_codes WHERE player_id = ? AND hash NOT IN
                    (SELECT hash FROM sign_in_codes WHERE player_id = ? ORDER BY expires_at DESC LIMIT ?)`;

export class SqlTokenStore implements TokenStore {
  constructor(private readonly sql: Sql) {}

  async add({ id, playerId, name, mayResetPassword, createdAt, lastUsedAt }: TokenRow, hash: Buffer): Promise<void> {
    await this.sql.run(ADD, id, hash, playerId, name, Number(mayResetPassword), createdAt, lastUsedAt);
  }

  async holderOf(id: string, hash: Buffer): Promise<TokenHolder | undefined> {
    return (await this.sql.all<TokenHolder>(HOLDER, id, hash)).at(0);
  }

  async has(id: string): Promise<boolean> {
    return (await this.sql.value('SELECT 1 FROM tokens WHERE id = ?', id)) !== undefined;
  }

  async ofPlayer(playerId: string): Promise<TokenRow[]> {
    const rows = await this.sql.all<Omit<TokenRow, 'mayResetPassword'> & { mayResetPassword: number }>(
      OF_PLAYER,
      playerId,
    );
    return rows.map((row) => ({ ...row, mayResetPassword: row.mayResetPassword === 1 }));
  }

  async noteUse(id: string, at: number): Promise<void> {
    await this.sql.run('UPDATE tokens SET last_used_at = ? WHERE id = ?', at, id);
  }

  async name(id: string, name: string): Promise<void> {
    await this.sql.run('UPDATE tokens SET name = ? WHERE id = ?', name, id);
  }

  async endReset(id: string): Promise<void> {
    await this.sql.run('UPDATE tokens SET may_reset_password = 0 WHERE id = ?', id);
  }

  async delete(id: string): Promise<void> {
    await this.sql.run('DELETE FROM tokens WHERE id = ?', id);
  }

  async addCode({ playerId, tokenId, expiresAt }: CodeRow, hash: Buffer): Promise<void> {
    const insert = 'INSERT INTO sign_in_codes (hash, player_id, token_id, expires_at) VALUES (?, ?, ?, ?)';
    await this.sql.run(insert, hash, playerId, tokenId, expiresAt);
  }

  async findCode(hash: Buffer): Promise<CodeRow | undefined> {
    return (await this.sql.all<CodeRow>(FIND_CODE, hash)).at(0);
  }

  async deleteCode(hash: Buffer): Promise<boolean> {
    return (await this.sql.run('DELETE FROM sign_in_codes WHERE hash = ?', hash)) > 0;
  }

  async trimCodes(playerId: string, kept: number): Promise<void> {
    await this.sql.run(TRIM_CODES, playerId, playerId, kept);
  }
}
