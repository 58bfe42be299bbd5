/** Under fair play, the server does not analyse a game's board while the game is on. */
import { hash } from 'node:crypto';
import { EMPTY, type Board } from '../../core/board';
import type { Layout } from '../../core/layout';
import { letterOf } from '../../core/tiles';
import { openingOf } from '../../rules/state/replay';
import { standingPlays } from '../../rules/state/state';
import type { GameStore } from '../../store/game-store';
import { Refusal } from '../../util/refusal';
import type { Game } from '../games/game';

/** Many games share their first play, and barring that would refuse people who have nothing to do with the game. */
const FEWEST_PLAYS = 2;
const HASH_LENGTH = 22;

/** It ignores which tiles are blanks, and a flip along the diagonal, since neither would hinder an analysis much. */
function boardHash({ cols }: Layout, board: Board): string {
  const tiles = board.flatMap((tile, square) =>
    tile === EMPTY ? [] : [[Math.floor(square / cols), square % cols, letterOf(tile)]],
  );
  const flipped = tiles.map(([row, col, letter]) => [col, row, letter]);
  const [text] = [tiles, flipped].map((each) => each.map(String).sort().join(' ')).sort();
  return hash('sha256', text, 'base64').slice(0, HASH_LENGTH);
}

export function barredBoardOf({ table, state }: Game): string | undefined {
  const isBarred = table?.fairPlay && state.status === 'active' && standingPlays(state).length >= FEWEST_PLAYS;
  return isBarred ? boardHash(state.setup.layout, state.board) : undefined;
}

export async function requireAnalysable(games: GameStore, layout: Layout, board: Board): Promise<void> {
  if (!(await games.hasBarredBoard(boardHash(layout, board)))) return;
  throw new Refusal('fair-play', 'A game under fair play has this board just now. Ask again once it has finished.');
}

/** For hints and reviews. An imported game may begin or end with another game's board. */
export async function requireAnalysableGame(games: GameStore, game: Game): Promise<void> {
  for (const { setup, board } of [game.state, openingOf(game)]) await requireAnalysable(games, setup.layout, board);
}
