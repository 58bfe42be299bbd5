/** A chat's room is shared evenly among the seats, so that nobody can silence another player. */
import type { ChatSize, ChatUsage } from '../../store/chat-store';
import { Refusal } from '../../util/refusal';
import type { Game } from '../games/game';
import { MAX_CHAT_BYTES, MAX_CHAT_MESSAGES } from '../limits';

const ROOM: ChatSize = { messages: MAX_CHAT_MESSAGES, bytes: MAX_CHAT_BYTES };
const MEASURES = ['messages', 'bytes'] as const;

function totalOf(sizes: readonly ChatSize[], measure: keyof ChatSize): number {
  return sizes.reduce((sum, size) => sum + size[measure], 0);
}

/** `usage` must count the new message. Away from a table, only one player can write. */
export function requireWithinShare({ table, seats }: Game, usage: readonly ChatUsage[], playerId: string): void {
  const own = usage.filter((each) => each.playerId === playerId);
  for (const measure of MEASURES) {
    const share = Math.floor(ROOM[measure] / (table ? seats.length : 1));
    if (totalOf(own, measure) <= share) continue;
    throw new Refusal('too-large', `Your part of this game's chat has reached the limit of ${share} ${measure}.`);
  }
}

/** The players whose messages must go if the chat is to fit: of those who have left the table, the ones who wrote the most. */
export function playersToDrop({ seats }: Game, usage: readonly ChatUsage[]): string[] {
  const hasLeft = ({ playerId }: ChatUsage): boolean =>
    !seats.some((seat) => seat.kind === 'human' && seat.playerId === playerId);
  const dropped: string[] = [];
  for (const measure of MEASURES) {
    const kept = usage.filter(({ playerId }) => !dropped.includes(playerId));
    let excess = totalOf(kept, measure) - ROOM[measure];
    for (const leaver of kept.filter(hasLeft).sort((a, b) => b[measure] - a[measure])) {
      if (excess <= 0) break;
      dropped.push(leaver.playerId);
      excess -= leaver[measure];
    }
  }
  return dropped;
}
