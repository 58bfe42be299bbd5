import type { JSX } from 'preact';
import type { UnvaluedMove } from '../../client/api';
import type { BoardView } from '../../client/squares';
import { moveText, plainWord, startSquareText } from '../../client/wording';
import { OffensiveMark } from '../words/offensive-mark';

interface MoveButtonProps {
  readonly game: BoardView;
  readonly move: UnvaluedMove;
  readonly isShown?: boolean;
  readonly onClick: () => void;
}

/** One of the engine's moves, to see on the board. An exchange or a pass has nothing to show. */
export function MoveButton({ game, move, isShown, onClick }: MoveButtonProps): JSX.Element {
  if (move.type !== 'play') return <p class="move">{moveText(game, move)}</p>;
  return (
    <button class="move" aria-pressed={isShown} onClick={onClick}>
      <span class="note">{startSquareText(game, move)}</span>
      <b>
        {plainWord(move.word ?? '')}
        {move.offensive && <OffensiveMark />}
      </b>
      <span class="spoken">for</span>
      <span>{move.score}</span>
    </button>
  );
}
