import type { ClusterStores } from '../cluster';
import { SqlScheduleStore } from '../sql/schedule-store';
import type { Sql } from '../sql/sql';
import { sharedStores } from '../sql/stores';
import { PostgresOutboxStore } from './outbox-store';
import { PostgresPresenceStore } from './presence-store';
import type { SessionState } from './session';

class PostgresScheduleStore extends SqlScheduleStore {
  /** Every timed move would wait for the one row. The servers' own saves, which the next counts on from, cover it. */
  override saveUptime(): Promise<void> {
    return Promise.resolve();
  }
}

export function postgresStores(sql: Sql, session: SessionState): ClusterStores {
  return {
    ...sharedStores(sql),
    outbox: new PostgresOutboxStore(sql),
    presence: new PostgresPresenceStore(sql, session),
    schedule: new PostgresScheduleStore(sql),
  };
}
