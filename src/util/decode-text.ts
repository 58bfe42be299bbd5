import { isUtf8 } from 'node:buffer';

const UTF_8 = new TextDecoder();

function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes.length < 2) return undefined;
  // Without a byte-order mark, the zero half of the first character gives the order away.
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] !== 0 && bytes[1] === 0)) return 'utf-16le';
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1] !== 0)) return 'utf-16be';
  return undefined;
}

/** Reads UTF-8 or UTF-16, with or without a byte-order mark, and anything else as `fallback`. */
export function decodeText(bytes: Uint8Array, fallback = 'latin1'): string {
  const order = utf16Order(bytes);
  if (!order && isUtf8(bytes)) return UTF_8.decode(bytes);
  const decoder = new TextDecoder(order ?? fallback);
  // Unless it streams, Node 20 leaves out the letters that Windows adds to Latin-1, such as œ.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
