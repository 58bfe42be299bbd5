/** One line of a scoresheet, such as `ACENRTW 8D CRANE 20`. It knows no rule: the server judges the move. */
import { parseCoordinates, type Coordinates } from '../../core/coordinates';

export type Command = 'undo' | 'end';

/** `rack` is empty where it is not given. */
export type Entry = { readonly rack: string } & (
  | { readonly kind: 'rack' | 'pass' | 'unreadable' | Command }
  | { readonly kind: 'play'; readonly at: Coordinates; readonly word: string; readonly score?: number }
  /** With neither `tiles` nor `count`, it is still being entered. */
  | { readonly kind: 'exchange'; readonly tiles?: string; readonly count?: number }
  /** `valid` is the ruling at the board. Without it, the word list rules. */
  | { readonly kind: 'challenge'; readonly valid?: boolean }
);

const WHOLE_LINES = new Map<string, Entry>([
  ['undo', { kind: 'undo', rack: '' }],
  ['end', { kind: 'end', rack: '' }],
  ['challenge', { kind: 'challenge', rack: '' }],
  ['challenge stands', { kind: 'challenge', rack: '', valid: true }],
  ['challenge off', { kind: 'challenge', rack: '', valid: false }],
]);

function readMove(rack: string, [head, ...rest]: readonly string[]): Entry | undefined {
  const at = parseCoordinates(head);
  if (at) {
    const [, word = '', score] = /^(\S*)(?: \+?(\d+))?$/.exec(rest.join(' ')) ?? [];
    const isRead = word !== '' || rest.length === 0;
    return isRead ? { kind: 'play', rack, at, word, score: score ? Number(score) : undefined } : undefined;
  }
  const text = [head, ...rest].join(' ');
  if (/^(?:pass|-)$/i.test(text)) return { kind: 'pass', rack };
  if (text === '--') return { kind: 'challenge', rack: '', valid: false };
  const exchange = /^(?:exch(?:ange)?(?: |$)|- ?)(?:(\d+)|([^\s\d-]*))$/i.exec(text);
  if (!exchange) return undefined;
  return exchange[1]
    ? { kind: 'exchange', rack, count: Number(exchange[1]) }
    : { kind: 'exchange', rack, tiles: exchange[2] || undefined };
}

export function readEntry(line: string): Entry {
  // A phone's keyboard makes dashes of hyphens, and an ellipsis of three dots.
  const plain = line.normalize('NFC').replaceAll('—', '--').replace(/[–−]/g, '-').replaceAll('…', '...');
  const parts = plain.trim().split(/\s+/);
  const [rack, ...rest] = parts;
  const entry = WHOLE_LINES.get(parts.join(' ').toLowerCase()) ?? readMove('', parts);
  if (entry) return entry;
  if (/\d/.test(rack)) return { kind: 'unreadable', rack: '' };
  return rest.length === 0 ? { kind: 'rack', rack } : (readMove(rack, rest) ?? { kind: 'unreadable', rack });
}
