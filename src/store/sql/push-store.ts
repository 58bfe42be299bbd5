import type { PushStore, SubscriptionRow, VapidKeys } from '../push-store';
import type { Sql } from './sql';

const SUBSCRIBE = `INSERT INTO push_subscriptions (token_id, endpoint, p256dh, auth) VALUES (?, ?, ?, ?)
                   ON CONFLICT (endpoint)
                   DO UPDATE SET token_id = excluded.token_id, p256dh = excluded.p256dh, auth = excluded.auth`;
const OF_PLAYER = `SELECT token_id AS "tokenId", endpoint, p256dh, auth
                   FROM tokens JOIN push_subscriptions ON token_id = tokens.id WHERE player_id = ?`;

export class SqlPushStore implements PushStore {
  constructor(private readonly sql: Sql) {}

  async keys(): Promise<VapidKeys | undefined> {
    const query = 'SELECT public_key AS "publicKey", private_key AS "privateKey" FROM push_keys WHERE id = 1';
    return (await this.sql.all<VapidKeys>(query)).at(0);
  }

  async addKeys({ publicKey, privateKey }: VapidKeys): Promise<void> {
    const insert = 'INSERT INTO push_keys (id, public_key, private_key) VALUES (1, ?, ?) ON CONFLICT DO NOTHING';
    await this.sql.run(insert, publicKey, privateKey);
  }

  async subscribe({ tokenId, endpoint, p256dh, auth }: SubscriptionRow): Promise<boolean> {
    if (!(await this.sql.value(`SELECT 1 FROM tokens WHERE id = ? ${this.sql.forUpdate}`, tokenId))) return false;
    await this.unsubscribe(tokenId);
    await this.sql.run(SUBSCRIBE, tokenId, endpoint, p256dh, auth);
    return true;
  }

  async unsubscribe(tokenId: string): Promise<void> {
    await this.sql.run('DELETE FROM push_subscriptions WHERE token_id = ?', tokenId);
  }

  async deleteEndpoint(endpoint: string): Promise<void> {
    await this.sql.run('DELETE FROM push_subscriptions WHERE endpoint = ?', endpoint);
  }

  subscriptionsOf(playerId: string): Promise<SubscriptionRow[]> {
    return this.sql.all(OF_PLAYER, playerId);
  }
}
