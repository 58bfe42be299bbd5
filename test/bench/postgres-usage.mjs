// What a PostgreSQL on this machine has used so far. It reads /proc, and so needs Linux.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { query } from '../support/postgres.cjs';

const TICK_MS = 10;

/** The time of the process itself, and of its children that have ended. */
function statOf(pid) {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').map(Number);
    return TICK_MS * (fields[11] + fields[12] + fields[13] + fields[14]);
  } catch {
    return 0;
  }
}

export async function usageOf({ folder }, url) {
  const [{ log, size }] = await query(
    url,
    "SELECT pg_current_wal_lsn() - '0/0' AS log, pg_database_size(current_database()) AS size",
  );
  const pid = parseInt(readFileSync(join(folder, 'data', 'postmaster.pid'), 'utf8'));
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').trim().split(' ');
  const processorMs = [pid, ...children].reduce((sum, each) => sum + statOf(each), 0);
  return { processorMs, logBytes: Number(log), storedBytes: Number(size) };
}
