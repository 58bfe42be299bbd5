import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import type * as Jschardet from 'jschardet';

/** It is loaded on first use: it takes about 90 ms and 45 MB, and most threads never read a file. */
const detector = (): typeof Jschardet => createRequire(__filename)('jschardet') as typeof Jschardet;

const UNICODE = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];
/** Files that say Latin-1 or Latin-5 are mostly in these, their supersets. */
const [WESTERN, TURKISH] = ['windows-1252', 'windows-1254'];
const OTHER_CODE_PAGES = /^(iso-?8859-([2-8]|1[013-6])|windows-125[0-8]|koi8-[ru])\b/i;

function codePageNamed(label: string): string {
  return /^iso-?8859-9\b/i.test(label) ? TURKISH : (OTHER_CODE_PAGES.exec(label)?.[0] ?? WESTERN);
}

/**
 * Reads Unicode or one code page, whichever the bytes are: the one `declared`, or else Windows-1252. A declaration does not
 * rule Unicode out, since an editor that saves a file in another encoding leaves that line as it was.
 */
export function decodeText(bytes: Uint8Array, declared = WESTERN): string {
  const codePage = codePageNamed(declared);
  const options = { includeEncodings: [...UNICODE, codePage], noMatchEncoding: codePage, maxBytes: bytes.length || 1 };
  const encoding = detector().chardet.detect(bytes, options).encoding ?? 'utf-8';
  // iconv finds the byte order and the mark by itself, and the detector often has the order of a short text wrong.
  return iconv.decode(bytes, encoding.replace(/^(utf-\d+).*/i, '$1'));
}
