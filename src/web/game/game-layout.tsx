import type { ComponentChildren, JSX } from 'preact';
import type { Game } from '../../client/api';

/** Lays out a board, and its `standing`, `hand` and `side`, to suit the board's shape and the screen's. */
export function GameLayout({ game, children }: { game: Game; children: ComponentChildren }): JSX.Element {
  return (
    <div
      class="game"
      style={{ '--rows': game.board.length, '--cols': game.board[0].length }}
      data-variant={game.variant}
    >
      {children}
    </div>
  );
}
