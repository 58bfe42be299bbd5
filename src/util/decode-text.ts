import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';

/** It is loaded on first use: it takes about 90 ms and 45 MB, and most threads never read a file. */
const detector = (): typeof Jschardet => createRequire(__filename)('jschardet') as typeof Jschardet;

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** Files that say Latin-1 are mostly in this, its superset. */
const WESTERN = 'windows-1252';
const OTHER_CODE_PAGES = /^(iso-?8859-([2-9]|1[013-6])|windows-125[0-8]|koi8-[ru])$/i;

/**
 * Reads Unicode or one code page, whichever the bytes are: the one `declared`, or else Windows-1252. A declaration does not
 * rule Unicode out, since an editor that saves a file in another encoding leaves that line as it was.
 */
export function decodeText(bytes: Uint8Array, declared = WESTERN): string {
  const codePage = OTHER_CODE_PAGES.test(declared) ? declared : WESTERN;
  const options = { includeEncodings: [...UNICODE, codePage], noMatchEncoding: codePage, maxBytes: bytes.length || 1 };
  const encoding = detector().chardet.detect(bytes, options).encoding ?? 'utf-8';
  // UTF-8-SIG is the detector's name for UTF-8 with a byte-order mark.
  return iconv.decode(bytes, encoding.replace(/-SIG$/, ''));
}
