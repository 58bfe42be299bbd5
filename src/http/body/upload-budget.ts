import type { Application, Response } from 'express';
import { memoized } from '../../util/memo';
import { Refusal } from '../../util/refusal';
import { callerOf } from '../middleware/authentication';
import { addressOf } from '../middleware/rate-limits';

/** Files are held in memory while they arrive and wait for a worker. Together they may weigh this many of the largest. */
const FILES_IN_HAND = 32;
/** Room past that, for callers who have no other file in hand, so that one caller's flood turns nobody else away. */
const RESERVED_FILES = 8;
/** Real games are smaller than this, and are never turned away for the sake of large files. */
const SMALL_FILE_BYTES = 64 * 1024;

interface Upload {
  readonly sender: string;
  bytes: number;
}

const uploadsOf = memoized<Application, Set<Upload>>(() => new Set());

/** Gives a check to call with each size that an upload reaches. It counts the upload until its answer has gone. */
export function uploadBudget(response: Response, fileBytes: number): (size: number) => void {
  const uploads = uploadsOf(response.app);
  const upload = { sender: `${addressOf(response.req)} ${callerOf(response.req)?.id ?? ''}`, bytes: 0 };
  response.once('close', () => uploads.delete(upload));
  return (size) => {
    if (size <= SMALL_FILE_BYTES || response.closed) return;
    upload.bytes = size;
    const held = [...uploads.add(upload)];
    const isOnlyOne = !held.some((other) => other !== upload && other.sender === upload.sender);
    const room = (FILES_IN_HAND + (isOnlyOne ? RESERVED_FILES : 0)) * fileBytes;
    if (held.reduce((sum, { bytes }) => sum + bytes, 0) <= room) return;
    throw new Refusal('busy', 'Too many large files are waiting to be read. Try again in a moment.');
  };
}
