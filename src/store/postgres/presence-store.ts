import type { PlayerInGame, PresenceStore } from '../cluster';
import type { Sql } from '../sql/sql';
import { LOST_SERVERS, type SessionState } from './session';

const PLAYERS = 'unnest(?::text[], ?::text[]) AS given (game_id, player_id)';

function columnsOf(players: readonly PlayerInGame[]): string[][] {
  return [players.map(({ gameId }) => gameId), players.map(({ playerId }) => playerId)];
}

export class PostgresPresenceStore implements PresenceStore {
  constructor(
    private readonly sql: Sql,
    private readonly session: SessionState,
  ) {}

  /** It adds nothing for a server that has been forgotten, which will add all again under its next id. */
  async add(players: readonly PlayerInGame[]): Promise<void> {
    const insert = `INSERT INTO presence (game_id, player_id, server_id)
                    SELECT game_id, player_id, id FROM ${PLAYERS}, (SELECT id FROM servers WHERE id = ? FOR KEY SHARE) AS own
                    ON CONFLICT DO NOTHING`;
    await this.sql.run(insert, ...columnsOf(players), this.session.serverId);
  }

  async remove(players: readonly PlayerInGame[]): Promise<void> {
    const remove = `DELETE FROM presence USING ${PLAYERS}
                    WHERE server_id = ? AND presence.game_id = given.game_id AND presence.player_id = given.player_id`;
    await this.sql.run(remove, ...columnsOf(players), this.session.serverId);
  }

  async playersElsewhere(gameId: string): Promise<string[]> {
    const query = 'SELECT DISTINCT player_id AS id FROM presence WHERE game_id = ? AND server_id <> ?';
    return (await this.sql.all<{ id: string }>(query, gameId, this.session.serverId)).map(({ id }) => id);
  }

  async hasLostServers(): Promise<boolean> {
    return this.session.isSettled && (await this.sql.value(LOST_SERVERS)) !== undefined;
  }

  async removeLostServers(): Promise<string[]> {
    const lostIds = (await this.sql.all<{ id: number }>(`${LOST_SERVERS} FOR UPDATE SKIP LOCKED`)).map(({ id }) => id);
    const query = 'SELECT DISTINCT game_id AS id FROM presence WHERE server_id = ANY (?)';
    const games = await this.sql.all<{ id: string }>(query, lostIds);
    await this.sql.run('DELETE FROM servers WHERE id = ANY (?)', lostIds);
    return games.map(({ id }) => id);
  }
}
