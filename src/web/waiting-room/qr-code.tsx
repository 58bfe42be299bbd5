import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import { useQuery } from '../requests';

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

/** Black on white in either theme, since many scanners cannot read the reverse. */
export function QrCode({ text }: { text: string }): JSX.Element | null {
  const { data: code, error } = useQuery(
    useCallback(async () => (await import('./qr-encoder')).encode(text, { border: QUIET_ZONE, ecc: 'M' }), [text]),
  );
  if (error !== undefined) return null;
  const { size = 1, data: rows = [] } = code ?? {};
  const squares = rows.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" role="img" aria-label="QR code of the link" viewBox={`0 0 ${size} ${size}`}>
      <path d={squares.join('')} />
    </svg>
  );
}
