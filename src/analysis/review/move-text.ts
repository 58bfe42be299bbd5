/** A review's moves and figures in plain text, for a terminal and for a file. */
import type { SpelledMove } from '../spelled-move';
import type { Verdict } from './review';

function tilesText(tiles: readonly string[]): string {
  return tiles.map((tile) => (tile.length > 1 ? `[${tile}]` : tile)).join('');
}

export function moveText({ type, at = '', word = '', score, exchanged = [] }: SpelledMove): string {
  if (type === 'play') return `${at} ${word} ${score}`;
  return type === 'pass' ? type : `exchange ${tilesText(exchanged)}`;
}

/** The best move, and then the rest of an endgame, or else the tiles that it keeps. */
export function betterLineText({ best, line = [] }: Verdict): string {
  if (!best) return '';
  if (line.length > 1) return `${moveText(best)}, then ${line.slice(1).map(moveText).join(', ')}`;
  return moveText(best) + (best.leave.length > 0 ? `, keeping ${tilesText(best.leave)}` : '');
}

export function percent(chance: number | null): string {
  return chance === null ? '' : (100 * chance).toFixed(1);
}

/** Such as `12.5% and 20.0 points`. */
export function costText({ equityLost, winLost }: Verdict & { readonly winLost?: number | null }): string {
  const costs = [winLost && `${percent(winLost)}%`, equityLost && `${equityLost.toFixed(1)} points`];
  return costs.filter(Boolean).join(' and ');
}
