import { parentPort, workerData } from 'node:worker_threads';
import Sqlite from 'better-sqlite3';

const EVERY_MS = 250;

const db = new Sqlite(workerData as string, { fileMustExist: true });
let isFailing = false;

const timer = setInterval(() => {
  try {
    db.pragma('wal_checkpoint(PASSIVE)');
    isFailing = false;
  } catch (error) {
    if (!isFailing) parentPort?.postMessage(`A checkpoint failed: ${(error as Error).message}.`);
    isFailing = true;
  }
}, EVERY_MS);

parentPort?.once('message', () => {
  clearInterval(timer);
  db.close();
});
