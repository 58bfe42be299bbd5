/** GCG has no line for a resignation or an ending without racks, so they go in notes, which other programs pass over. */
import { END_REASONS, RESIGN_REASONS, type ResignReason, type Result } from '../../rules/state/events';

const PREFIX = 'scrabble-server:';
const RESIGNATION = new RegExp(String.raw`^${PREFIX} player ([1-4]) resigns(?: \((${RESIGN_REASONS.join('|')})\))?$`);
const ENDING = new RegExp(
  String.raw`^${PREFIX} the game is over \((${END_REASONS.join('|')})\), won by (nobody|player [1-4](?: and player [1-4]){0,3})$`,
);

export interface Resignation {
  readonly seat: number;
  readonly reason?: ResignReason;
}

export function resignationNote({ seat, reason }: Resignation): string {
  return `${PREFIX} player ${seat + 1} resigns${reason ? ` (${reason})` : ''}`;
}

export function endingNote({ reason, winners }: Result): string {
  return `${PREFIX} the game is over (${reason}), won by ${winners.map((seat) => `player ${seat + 1}`).join(' and ') || 'nobody'}`;
}

export function readResultNote(note: string): Resignation | Result | undefined {
  const text = note.replace(/\s+/g, ' ');
  const resignation = RESIGNATION.exec(text);
  if (resignation) return { seat: Number(resignation[1]) - 1, reason: resignation.at(2) as ResignReason | undefined };
  const ending = ENDING.exec(text);
  if (!ending) return undefined;
  return {
    reason: ending[1] as Result['reason'],
    winners: [...new Set(ending[2].match(/\d/g))].map((player) => Number(player) - 1),
  };
}
