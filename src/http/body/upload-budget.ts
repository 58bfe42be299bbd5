import type { Application, Response } from 'express';
import { memoized } from '../../util/memo';
import { Refusal } from '../../util/refusal';

/** Files are held in memory while they arrive and wait for a worker. Together they may weigh this many of the largest. */
const FILES_IN_HAND = 32;
/** Real games are smaller than this, and are never turned away for the sake of large files. */
const SMALL_FILE_BYTES = 64 * 1024;

const heldBy = memoized<Application, { bytes: number }>(() => ({ bytes: 0 }));

/** Gives a check to call with each size that an upload reaches. It counts the upload until its answer has gone. */
export function uploadBudget(response: Response, fileBytes: number): (size: number) => void {
  const held = heldBy(response.app);
  let counted = 0;
  response.once('close', () => (held.bytes -= counted));
  return (size) => {
    if (size <= SMALL_FILE_BYTES || response.closed) return;
    held.bytes += size - counted;
    counted = size;
    if (held.bytes <= FILES_IN_HAND * fileBytes) return;
    throw new Refusal('busy', 'Too many large files are waiting to be read. Try again in a moment.');
  };
}
