import type { CardFilter, CardRow, CardStore, NewCardRow } from '../card-store';
import type { Sql } from './sql';

const SELECT = `SELECT id, content, place, memory, is_new AS "isNew", due_at AS "dueAt", created_at AS "createdAt"
                FROM cards`;
const FIND = `${SELECT} WHERE id = ? AND player_id = ?`;
const ORDER = 'is_new, due_at, place';
const INSERT = 'INSERT INTO cards (id, player_id, place, fingerprint, kind, content, is_new, due_at, created_at)';
const NEW_ROW = '(?, ?, ?, ?, ?, ?, 1, ?, ?)';
/** Each size of batch is a prepared statement of its own. */
const BATCH_ROWS = 50;

function where(playerId: string, filter: CardFilter): [condition: string, parameters: unknown[]] {
  const { kind, dueBy, dueAfter } = filter;
  const terms = { 'player_id = ?': playerId, 'kind = ?': kind, 'due_at <= ?': dueBy, 'due_at > ?': dueAfter };
  const given = Object.entries(terms).filter(([, value]) => value !== undefined);
  return [given.map(([term]) => term).join(' AND '), given.map(([, value]) => value)];
}

export class SqlCardStore implements CardStore {
  constructor(private readonly sql: Sql) {}

  async add(playerId: string, cards: readonly NewCardRow[], at: number): Promise<number> {
    await this.lockAllOf(playerId);
    const last = (await this.sql.value<number>('SELECT max(place) FROM cards WHERE player_id = ?', playerId)) ?? 0;
    const rows = cards.map(({ id, fingerprint, kind, content }, index) => {
      return [id, playerId, last + 1 + index, fingerprint, kind, content, at, at];
    });
    let added = 0;
    for (let start = 0; start < rows.length; start += BATCH_ROWS) {
      const batch = rows.slice(start, start + BATCH_ROWS);
      const insert = `${INSERT} VALUES ${batch.map(() => NEW_ROW).join()} ON CONFLICT (player_id, fingerprint) DO NOTHING`;
      added += await this.sql.run(insert, ...batch.flat());
    }
    return added;
  }

  async replaceContent(playerId: string, { fingerprint, content }: NewCardRow): Promise<void> {
    const update = 'UPDATE cards SET content = ? WHERE player_id = ? AND fingerprint = ?';
    await this.sql.run(update, content, playerId, fingerprint);
  }

  async find(playerId: string, id: string): Promise<CardRow | undefined> {
    return (await this.sql.all<CardRow>(FIND, id, playerId)).at(0);
  }

  async lock(playerId: string, id: string): Promise<CardRow | undefined> {
    return (await this.sql.all<CardRow>(`${FIND} ${this.sql.forUpdate}`, id, playerId)).at(0);
  }

  list(playerId: string, filter: CardFilter, after: readonly number[], limit: number): Promise<CardRow[]> {
    const [condition, parameters] = where(playerId, filter);
    const later = after.length > 0 ? `AND (${ORDER}) > (?, ?, ?)` : '';
    const query = `${SELECT} WHERE ${condition} ${later} ORDER BY ${ORDER} LIMIT ?`;
    return this.sql.all(query, ...parameters, ...after, limit);
  }

  async count(playerId: string, filter: CardFilter = {}): Promise<number> {
    const [condition, parameters] = where(playerId, filter);
    return (await this.sql.value<number>(`SELECT count(*) FROM cards WHERE ${condition}`, ...parameters)) ?? 0;
  }

  async reschedule(id: string, memory: string, dueAt: number): Promise<void> {
    await this.sql.run('UPDATE cards SET memory = ?, is_new = 0, due_at = ? WHERE id = ?', memory, dueAt, id);
  }

  async delete(playerId: string, id: string): Promise<boolean> {
    return (await this.sql.run('DELETE FROM cards WHERE id = ? AND player_id = ?', id, playerId)) > 0;
  }

  async deleteAllOf(playerId: string, kind?: string): Promise<void> {
    await this.lockAllOf(playerId);
    const [condition, parameters] = where(playerId, { kind });
    await this.sql.run(`DELETE FROM cards WHERE ${condition}`, ...parameters);
  }

  /** Two transactions that each change many rows could otherwise deadlock, or together pass the limit on cards. */
  private lockAllOf(playerId: string): Promise<void> {
    return this.sql.lockNames('cards', [playerId]);
  }
}
