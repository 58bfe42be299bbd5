import type { Catalog } from '../../catalog/catalog';
import { Alphabet } from '../../core/alphabet';
import { writeGameFile, type FileFormat } from '../../formats/game-file';
import { writeBoardSvg } from '../../formats/render/board-svg';
import { writeBoardText } from '../../formats/render/board-text';
import { writeStripRack, writeStripText } from '../../formats/render/strip-text';
import { applyEvent, eventsBeforeTurn, playableEventsBeforeTurn, replay } from '../../rules/state/replay';
import type { GameState, Turn } from '../../rules/state/state';
import { viewGame, viewTurn, type GameView, type TurnView } from '../../rules/state/view';
import { isStrip } from '../../rules/variants/strip';
import { requireInteger } from '../../util/refusal';
import { requireEveryRack, visibilityFor, watchedSeat } from '../access/policy';
import type { Caller, Player } from '../players/player-service';
import { unchargedMs } from '../scheduling/due';
import { filledSeats, type Game } from './game';

const OPEN_SEAT_LABEL = '(open)';

/** The turn after the last stands for the game as it is. */
function requireTurnNumber({ state }: Game, turn: number): void {
  requireInteger('turn', turn, 1, state.turns.length + 1);
}

function stateBefore(game: Game, turn: number | undefined): GameState {
  if (turn === undefined) return game.state;
  requireTurnNumber(game, turn);
  return replay(game.state.setup, eventsBeforeTurn(game.events, turn)).state;
}

/** The game as it stands, or as it stood before `turn`. Its clocks are as the log has them. */
export function viewFor(game: Game, caller: Caller, turn?: number): GameView {
  return viewGame(stateBefore(game, turn), visibilityFor(game, caller));
}

/** The game as it stands, with the running clock read at this uptime. */
export function liveViewFor(game: Game, caller: Caller, uptime: number): GameView {
  const ms = unchargedMs(game, uptime);
  return viewGame(ms > 0 ? applyEvent(game.state, { type: 'elapsed', ms }) : game.state, visibilityFor(game, caller));
}

export function turnsFor(game: Game, caller: Caller, turns: readonly Turn[]): TurnView[] {
  const visibility = visibilityFor(game, caller);
  return turns.map((turn) => viewTurn(turn, visibility));
}

export function historyFor(game: Game, caller: Caller, after = 0): TurnView[] {
  requireInteger('after', after, 0, Number.MAX_SAFE_INTEGER);
  return turnsFor(game, caller, game.state.turns.slice(after));
}

export function boardTextFor(game: Game, caller: Caller, turn?: number): string {
  const view = viewFor(game, caller, turn);
  const names = game.seats.map(({ name }) => name ?? OPEN_SEAT_LABEL);
  return isStrip(view.setup) ? writeStripText(view) : writeBoardText(view, names);
}

export function boardSvgFor(game: Game, caller: Caller, turn?: number): string {
  return writeBoardSvg(viewFor(game, caller, turn));
}

export function rackTextFor(game: Game, player: Player, seat?: number): string {
  const { setup, seats } = viewFor(game, player);
  const rack = seats[watchedSeat(game, player, seat)].rack ?? [];
  return isStrip(setup) ? writeStripRack(setup, rack) : `${Alphabet.of(setup.tileSet).spell(rack)}\n`;
}

/** A CGP line leaves out what the caller may not see, and so is for anyone. */
export function exportFor(game: Game, caller: Caller, catalog: Catalog, format: FileFormat, turn?: number): string {
  if (format !== 'cgp') requireEveryRack(game, caller, 'An export');
  if (turn !== undefined) requireTurnNumber(game, turn);
  const cut = turn === undefined ? game : replay(game.state.setup, playableEventsBeforeTurn(game.events, turn));
  const record = { ...game, events: cut.events, state: cut.state, seats: filledSeats(game.seats) };
  return writeGameFile(record, format, catalog, visibilityFor(game, caller));
}
