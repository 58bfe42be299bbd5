import type { ComponentChildren, JSX } from 'preact';
import type { Turn } from '../../client/api';
import type { BoardView } from '../../client/squares';
import { WordStarts, wordStartsOf } from '../board/word-starts';

interface LayoutProps {
  readonly game: BoardView;
  /** The turns that have made the board. */
  readonly turns: readonly Turn[];
  readonly children: ComponentChildren;
}

/** Lays out a board, and its `standing`, `hand` and `side`, to suit the board's shape and the screen's. */
export function GameLayout({ game, turns, children }: LayoutProps): JSX.Element {
  return (
    <div
      class="game"
      style={{ '--rows': game.board.length, '--cols': game.board[0].length }}
      data-variant={game.variant}
    >
      <WordStarts.Provider value={wordStartsOf(game, turns)}>{children}</WordStarts.Provider>
    </div>
  );
}
