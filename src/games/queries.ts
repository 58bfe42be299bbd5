import { Alphabet } from '../core/alphabet';
import { requireInteger } from '../core/refusal';
import { writeBoardSvg } from '../formats/board-svg';
import { writeBoardText } from '../formats/board-text';
import { writeGameFile, type FileFormat } from '../formats/game-file';
import { eventsBeforeTurn, replay, type Outcome, type Turn } from '../rules/state';
import { viewGame, viewTurn, type GameView, type TurnView } from '../rules/view';
import { requireExportRight, sightOf, watchedSeat } from './access';
import type { Game } from './game';
import type { Caller, Player } from './players';

/** The game as it stood before that turn. The turn after the last gives it as it stands. */
function before(game: Game, turn: number | undefined): Outcome {
  if (turn === undefined) return game;
  requireInteger('turn', turn, 1, game.state.turns.length + 1);
  return replay(game.state.setup, eventsBeforeTurn(game.events, turn));
}

export function viewFor(game: Game, caller: Caller, turn?: number): GameView {
  return viewGame(before(game, turn).state, sightOf(game, caller));
}

export function turnsFor(game: Game, caller: Caller, turns: readonly Turn[]): TurnView[] {
  const sight = sightOf(game, caller);
  return turns.map((turn) => viewTurn(turn, sight));
}

export function historyFor(game: Game, caller: Caller, after = 0): TurnView[] {
  requireInteger('after', after, 0, Number.MAX_SAFE_INTEGER);
  return turnsFor(game, caller, game.state.turns.slice(after));
}

export function boardTextFor(game: Game, caller: Caller, turn?: number): string {
  return writeBoardText(
    viewFor(game, caller, turn),
    game.seats.map(({ name }) => name),
  );
}

export function boardSvgFor(game: Game, caller: Caller, turn?: number): string {
  return writeBoardSvg(viewFor(game, caller, turn));
}

export function rackTextFor(game: Game, player: Player, seat?: number): string {
  const { rack } = viewFor(game, player).seats[watchedSeat(game, player, seat)];
  return `${Alphabet.of(game.state.setup.tileSet).spell(rack ?? [])}\n`;
}

export function exportFor(game: Game, caller: Caller, format: FileFormat, turn?: number): string {
  requireExportRight(game, caller);
  const earlier = before(game, turn);
  // Once the racks are being counted there is no position to play on from, so the file is of the finished game.
  const { events, state } = game.state.turns.at(earlier.state.turns.length)?.event.type === 'end-rack' ? game : earlier;
  return writeGameFile({ ...game, events, state }, format);
}
