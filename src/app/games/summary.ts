import type { Rules } from '../../rules/presets';
import type { Setup } from '../../rules/setup';
import type { Result } from '../../rules/state/events';
import type { Status } from '../../rules/state/state';
import { lastScoreOf } from '../../rules/state/view';
import { deadlineOf } from '../scheduling/due';
import { awaitedIdsOf } from './awaited';
import type { Game, Seat, TournamentTable } from './game';
import { titleOf } from './queries';

/** What a listing shows. It is stored beside the log, and holds nothing hidden but the players' ids. */
export interface Summary {
  readonly ownerId: string;
  readonly status: Status;
  readonly variant: Setup['variant'];
  readonly lexicon: string;
  readonly tileSet: string;
  readonly seats: readonly (Seat & { score: number; out: boolean; lastScore: number | null })[];
  readonly toMove: number | null;
  readonly bagCount: number;
  readonly turnCount: number;
  readonly result: Result | null;
  readonly rules: Rules;
  readonly boardSize: { readonly rows: number; readonly cols: number };
  readonly awaitedIds: readonly string[];
  /** As an uptime. */
  readonly deadline?: number;
  /** An older summary may lack these five. */
  readonly manual?: boolean;
  readonly title?: string | null;
  readonly rated?: boolean;
  readonly fairPlay?: boolean;
  readonly rematchId?: string;
  /** Only a shared game has one. */
  readonly table?: TableSummary;
  readonly tournament?: TournamentTable;
  readonly isPaused?: boolean;
}

export interface TableSummary {
  readonly listed: boolean;
  readonly needsJoinCode: boolean;
  readonly minSeats: number;
  readonly randomOrder: boolean;
}

export function tableSummaryOf({ table }: Game): TableSummary | undefined {
  if (!table) return undefined;
  const { listed, joinCodeHash, minSeats, randomOrder } = table;
  return { listed, needsJoinCode: joinCodeHash !== undefined, minSeats, randomOrder };
}

export function summaryOf(game: Game): Summary {
  const { ownerId, lexicon, seats, state } = game;
  const { rules, layout } = state.setup;
  return {
    ownerId,
    status: state.status,
    variant: state.setup.variant,
    lexicon: lexicon.id,
    tileSet: state.setup.tileSet.id,
    seats: seats.map((seat, index) => {
      const { score, out } = state.seats[index];
      // V8 is many times slower to add fields after a spread, and this runs at every move.
      return Object.assign({ score, out, lastScore: lastScoreOf(state, index) }, seat);
    }),
    toMove: state.status === 'active' ? state.toMove : null,
    bagCount: state.bag.length,
    turnCount: state.turns.length,
    result: state.result,
    rules,
    boardSize: { rows: layout.rows, cols: layout.cols },
    awaitedIds: awaitedIdsOf(game),
    deadline: deadlineOf(game),
    title: titleOf(game),
    manual: game.manual,
    rated: game.rated,
    fairPlay: game.table?.fairPlay,
    rematchId: game.rematchId,
    table: tableSummaryOf(game),
    tournament: game.tournament,
    isPaused: game.isPaused || undefined,
  };
}
