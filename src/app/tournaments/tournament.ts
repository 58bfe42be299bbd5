/** A tournament as the server holds it. All of it follows from its log, whose events are stored as they are. */
import type { Level } from '../../bots/levels';
import type { Format, Score } from '../../pairing';
import type { Rules } from '../../rules/presets';
import type { GameOptions } from '../games/new-game';

/** What a director chooses for every game. The seats and the table are the tournament's to set. */
export type GameChoices = Pick<
  GameOptions,
  | 'rules'
  | 'variant'
  | 'multipliers'
  | 'lexicon'
  | 'tileSet'
  | 'tileValues'
  | 'rackSize'
  | 'layout'
  | 'start'
  | 'seed'
  | 'bag'
  | 'fairPlay'
>;

/** What the director may change. */
export interface Settings {
  readonly name: string;
  /** Null leaves it to the format and the number of entrants. */
  readonly rounds: number | null;
  readonly joinCodeHash: string | null;
  readonly noShowMs: number | null;
  readonly autoPair: boolean;
  readonly chat: boolean;
}

export interface Entrant {
  readonly id: string;
  readonly name: string;
  /** Only a computer has one. */
  readonly level?: Level;
  /** Who holds the entry. Left out for a computer, and for someone whom the director entered over the board. */
  readonly playerId?: string;
  /** The director made the entry, and nobody has used a code for it yet. */
  readonly isUnclaimed?: boolean;
  readonly bot?: boolean;
  readonly isWithdrawn?: boolean;
  /** Its player has been deleted, so only its results are left. */
  readonly isErased?: boolean;
  readonly code?: { readonly hash: string; readonly expiresAt: number };
}

export type Outcome = 'played' | 'bye' | 'resignation' | 'time' | 'forfeit' | 'withdrawal' | 'adjudication';

export interface PairingResult {
  readonly score: Score;
  readonly outcome: Outcome;
  readonly isCorrected?: boolean;
}

/** A copy of what a game says of itself, so that showing a round loads no game. */
export interface TableState {
  readonly hasStarted: boolean;
  readonly isPaused: boolean;
  readonly ready: readonly boolean[];
}

export interface Pairing extends Partial<PairingResult> {
  /** In the order of play. A bye has one. */
  readonly entrants: readonly string[];
  readonly gameId?: string;
  readonly table?: TableState;
}

export interface Round {
  readonly number: number;
  readonly pairings: readonly Pairing[];
  readonly isPaused: boolean;
  /** The tournament's version at its last change. */
  readonly version: number;
}

export type ActType =
  | 'entrant-added'
  | 'entrant-removed'
  | 'code-issued'
  | 'entry-claimed'
  | 'round-redone'
  | 'round-paused'
  | 'round-resumed'
  | 'game-paused'
  | 'game-resumed'
  | 'result-corrected'
  | 'result-adjudicated'
  | 'forfeit-declared'
  | 'chat-off'
  | 'chat-on'
  | 'rounds-changed'
  | 'deadline-changed';

/** What the director did. It holds no name, so a deleted player's is gone from it too. */
export interface Act {
  readonly type: ActType;
  readonly round?: number;
  readonly entrants?: readonly string[];
  /** The result after the act, and before it. */
  readonly score?: Score;
  readonly oldScore?: Score;
  /** The new number of rounds, or the new `noShowMs`. */
  readonly value?: number | null;
}

export interface RecordedAct extends Act {
  readonly number: number;
  readonly at: number;
}

export interface TournamentCreated {
  readonly type: 'created';
  readonly directorId: string;
  readonly format: Format;
  readonly overTheBoard: boolean;
  readonly game: GameChoices & { readonly lexicon: string; readonly fairPlay: boolean };
  readonly rules: Rules;
  /** For the pairings. */
  readonly seed: number;
  /** Whose share of the workers, and whose allowance of games, it uses. */
  readonly addressGroup: number;
  readonly settings: Settings;
}

export type TournamentEvent =
  | { readonly type: 'settings-changed'; readonly changes: Partial<Settings> }
  /** It adds the entrant, or replaces the one with that id. */
  | { readonly type: 'entrant-changed'; readonly entrant: Entrant; readonly isOwnEntry?: boolean }
  /** For one who leaves without ever having been paired. */
  | { readonly type: 'entrant-dropped'; readonly entrantId: string }
  | { readonly type: 'player-barred'; readonly playerId: string; readonly isBarred: boolean }
  /** It adds the round, or replaces its pairings. */
  | { readonly type: 'round-paired'; readonly round: number; readonly pairings: readonly Pairing[] }
  | { readonly type: 'round-paused'; readonly round: number; readonly isPaused: boolean }
  | { readonly type: 'table-changed'; readonly round: number; readonly index: number; readonly table: TableState }
  | { readonly type: 'result-entered'; readonly round: number; readonly index: number; readonly result: PairingResult }
  | { readonly type: 'act'; readonly act: Act };

export interface Tournament extends Omit<TournamentCreated, 'type'> {
  readonly id: string;
  readonly version: number;
  readonly createdAt: number;
  readonly updatedAt: number;
  /** In the order of entry. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
  readonly acts: readonly RecordedAct[];
  /** The players whom the director has removed. They cannot enter again by themselves. */
  readonly barredIds: readonly string[];
  /** How often players have entered, or come back, by themselves. */
  readonly ownEntryCount: number;
  /** The length of its log as JSON. */
  readonly storedBytes: number;
}
