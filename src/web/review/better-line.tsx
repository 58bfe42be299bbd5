import type { JSX } from 'preact';
import type { Game, Move } from '../../client/api';
import { nameOf, tilesText } from '../../client/wording';
import { MoveButton } from '../game/move-button';
import { percentText, type ShownTurn } from './shown-review';

export interface ShownMoves {
  /** The moves that are on the board in place of the one that was made, in order. */
  readonly shown: readonly Move[];
  readonly onShow: (moves: readonly Move[]) => void;
}

function outcomeOf(game: Game, { best, line, seat, winProbability, winLost }: ShownTurn): string {
  if (!best) return '';
  const chance = winLost ? `It wins ${percentText(Math.min((winProbability ?? 0) + winLost, 1))} of the time. ` : '';
  if (!line) return chance + (best.leave.length > 0 ? `It keeps ${tilesText(best.leave)}.` : '');
  const spread = `${best.equity < 0 ? 'loses' : 'gains'} ${Math.abs(best.equity)}`;
  return `${chance}From here to the end, ${nameOf(game, seat)} ${spread} in spread.`;
}

/** The best move, and in an endgame the moves that follow it. Each shows the board as far as that move. */
export function BetterLine({
  game,
  judged,
  shown,
  onShow,
}: ShownMoves & { game: Game; judged: ShownTurn }): JSX.Element {
  const line = judged.line ?? (judged.best ? [judged.best] : []);
  const opponent = game.seats.findIndex(({ out }, seat) => seat !== judged.seat && !out);
  const movers = [nameOf(game, judged.seat), opponent < 0 || game.seats.length > 2 ? 'Reply' : nameOf(game, opponent)];
  return (
    <div class="moves" role="group" aria-label="The better line">
      {line.map((move, index) => (
        <div key={index} class="line-move">
          {line.length > 1 && <bdi class="note">{movers[index % 2]}</bdi>}
          <MoveButton
            game={game}
            move={move}
            isShown={move === shown.at(-1)}
            onClick={() => onShow(move === shown.at(-1) ? [] : line.slice(0, index + 1))}
          />
        </div>
      ))}
      <p class="note">{outcomeOf(game, judged)}</p>
    </div>
  );
}
