import type { Rating, WinRecord } from '../../client/api';
import { plural } from '../../util/text';

export function ratingText({ value }: Rating): string {
  return String(Math.round(value));
}

export function recordText({ wins, losses, ties }: WinRecord): string {
  return `${plural(wins, 'win')}, ${losses} ${losses === 1 ? 'loss' : 'losses'}, ${plural(ties, 'tie')}`;
}
