import { isUtf8 } from 'node:buffer';
import { decodeText } from '../util/decode-text';
import { invalidFile } from '../util/refusal';
import { lineAt } from '../util/text';

/** A GCG file declares its encoding in its first lines. */
const HEADER_BYTES = 8192;
const NEITHER_ASCII_NOR_BAD = /[^\0-\x7f\ufffd]/;

/** Decodes a game's file by its `#character-encoding`, or else by the `charset` of the request that brought it. */
export function decodeGameFile(bytes: Uint8Array, charset?: string): string {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const declared = /^#character-encoding[ \t]+(\S+)/im.exec(file.toString('latin1', 0, HEADER_BYTES))?.[1] ?? charset;
  if (/^utf-?8$/i.test(declared ?? '') && !isUtf8(file) && !file.includes(0)) requireOneEncoding(file.toString());
  return decodeText(file, declared);
}

/** A file that was saved again in a code page reads rightly. One that is partly UTF-8 would have those letters garbled. */
function requireOneEncoding(asUtf8: string): void {
  if (!NEITHER_ASCII_NOR_BAD.test(asUtf8)) return;
  const advice = 'Retype the accented letter or symbol on this line, and save the file as UTF-8.';
  throw invalidFile(
    lineAt(asUtf8, asUtf8.indexOf('\ufffd')),
    `The file is declared to be UTF-8, but this line is not. ${advice}`,
  );
}
