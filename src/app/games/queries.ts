import type { DeepTurnReview } from '../../analysis/review/review';
import { turnNotes } from '../../analysis/review/turn-notes';
import type { Catalog } from '../../catalog/catalog';
import { writeGameFile, type FileFormat } from '../../formats/game-file';
import { headingValues } from '../../formats/gcg/pragmas';
import { writeBoardSvg } from '../../formats/render/board-svg';
import { textRendererFor } from '../../formats/render/text';
import { applyEvent, eventsBeforeTurn, playableEventsBeforeTurn, replay, type Outcome } from '../../rules/state/replay';
import type { GameState, Turn } from '../../rules/state/state';
import { viewGame, viewTurn, withoutGuessedTiles, type GameView, type TurnView } from '../../rules/state/view';
import { parseOption } from '../../util/options';
import { authorize, authorizeSeat, may } from '../access/policy';
import { visibilityFor } from '../access/seats';
import type { Caller, Player } from '../players/player';
import { unchargedMs } from '../scheduling/due';
import { filledSeats, type Game } from './game';
import { AFTER_OPTION, turnOption } from './options';

/** What an imported file says in words. */
export interface RecordText {
  readonly description: string | null;
  readonly comments: string[];
}

const OPEN_SEAT_LABEL = '(open)';

function requireTurnNumber({ state }: Game, turn: number): void {
  parseOption('turn', turnOption(state.turns.length), turn);
}

function stateBefore(game: Game, turn: number | undefined): GameState {
  if (turn === undefined) return game.state;
  requireTurnNumber(game, turn);
  return replay(game.state.setup, eventsBeforeTurn(game.events, turn)).state;
}

/** The game as it stands, or from where play could go on before `turn`. */
export function playableBefore(game: Game, turn: number | undefined): Outcome {
  const { events, state } = game;
  if (turn === undefined) return { events, state };
  requireTurnNumber(game, turn);
  return replay(state.setup, playableEventsBeforeTurn(events, turn));
}

function viewOf(game: Game, state: GameState, caller: Caller): GameView {
  const view = viewGame(state, visibilityFor(game, caller));
  return game.manual ? withoutGuessedTiles(view) : view;
}

/** The game as it stands, or as it stood before `turn`. Its clocks are as the log has them. */
export function viewFor(game: Game, caller: Caller, turn?: number): GameView {
  return viewOf(game, stateBefore(game, turn), caller);
}

/** The game as it stands, with the running clock read at this uptime. */
export function liveViewFor(game: Game, caller: Caller, uptime: number): GameView {
  const ms = unchargedMs(game, uptime);
  return viewOf(game, ms > 0 ? applyEvent(game.state, { type: 'elapsed', ms }) : game.state, caller);
}

export function titleOf(game: Game): string | null {
  return headingValues(game, 'title').at(0) ?? null;
}

export function recordTextFor(game: Game, caller: Caller): RecordText {
  if (!may(caller, game, 'read-comments')) return { description: null, comments: [] };
  return { description: headingValues(game, 'description').join('\n') || null, comments: [...game.comments] };
}

export function turnsFor(game: Game, caller: Caller, turns: readonly Turn[]): TurnView[] {
  const visibility = visibilityFor(game, caller);
  return turns.map((turn) => viewTurn(turn, visibility));
}

export function historyFor(game: Game, caller: Caller, after?: number): TurnView[] {
  return turnsFor(game, caller, game.state.turns.slice(parseOption('after', AFTER_OPTION, after)));
}

export function boardTextFor(game: Game, caller: Caller, turn?: number): string {
  const view = viewFor(game, caller, turn);
  const names = game.seats.map(({ name }) => name ?? OPEN_SEAT_LABEL);
  return textRendererFor(view.setup).board(view, names);
}

export function boardSvgFor(game: Game, caller: Caller, turn?: number): string {
  return writeBoardSvg(viewFor(game, caller, turn));
}

export function rackTextFor(game: Game, player: Player, seat?: number): string {
  const { setup, seats } = viewFor(game, player);
  const rack = seats[authorizeSeat(player, game, 'read-rack', seat)].rack ?? [];
  return textRendererFor(setup).rack(setup, rack);
}

export function exportFor(
  game: Game,
  caller: Caller,
  catalog: Catalog,
  format: FileFormat,
  turn?: number,
  reviewed?: readonly DeepTurnReview[],
): string {
  authorize(caller, game, format === 'cgp' ? 'export-position' : 'export');
  const cut = playableBefore(game, turn);
  const reviewNotes = reviewed && turnNotes(cut.state, reviewed);
  const record = { ...game, ...cut, seats: filledSeats(game.seats), reviewNotes };
  return writeGameFile(record, format, catalog, visibilityFor(game, caller));
}
