/** A game's history as it is told. A failed challenge may add no turn, so it has an entry of its own. */
import type { FailedChallenge, Game, Turn } from './api';
import { challengeText, nameOf, turnText } from './wording';

export type HistoryEntry = Turn | FailedChallenge;

export function isTurn(entry: HistoryEntry): entry is Turn {
  return 'type' in entry;
}

/** A challenge comes right after the play that it was about. */
export function placeOf(entry: HistoryEntry): number {
  return isTurn(entry) ? entry.number : entry.turn + 0.5;
}

export function historyOf(turns: readonly Turn[], challenges: readonly FailedChallenge[]): HistoryEntry[] {
  return [...turns, ...challenges].sort((a, b) => placeOf(a) - placeOf(b));
}

export function entryText(game: Game, entry: HistoryEntry): string {
  return isTurn(entry) ? turnText(game, entry) : `${nameOf(game, entry.challenger)} ${challengeText(entry)}.`;
}
